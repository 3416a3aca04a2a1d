package dev.quotidian.exchange.write;

import dev.quotidian.catalog.Draft;
import dev.quotidian.catalog.Quote;
import dev.quotidian.catalog.Status;

/** Numbers an export's rows, so that equal catalogs give equal files whatever their ids. */
final class Numbering {
  private long row;
  private long activeRow;

  Draft.Standing next(Quote quote) {
    row++;
    if (quote.status() == Status.ACTIVE) {
      activeRow = row;
    }
    long duplicateOf = quote.status() == Status.DUPLICATE ? activeRow : Quote.NONE;
    return new Draft.Standing(row, quote.status(), duplicateOf);
  }
}
