package dev.quotidian.exchange;

import dev.quotidian.exchange.read.QuoteFile;
import dev.quotidian.exchange.read.Row;
import dev.quotidian.exchange.read.Unreadable;

/** The first reading of a file, which stores nothing: it counts the rows and proves it readable. */
final class Census implements QuoteFile.Sink {
  private int rows;
  private int bad;
  private String firstFault = "";

  @Override
  public void accept(Row row) {
    rows++;
    if (row instanceof Row.Bad fault && ++bad == 1) {
      firstFault = "row " + rows + ": " + fault.reason();
    }
    if (bad > ImportRun.MAX_LISTED && bad > rows / 2) {
      throw new Unreadable(
          "Over "
              + ImportRun.MAX_LISTED
              + " of the first "
              + rows
              + " rows cannot be read ("
              + firstFault
              + "). Mend the file, or pass format or columns if it was misread.");
    }
  }

  int rows() {
    return rows;
  }
}
