package dev.quotidian.catalog.screening;

import dev.quotidian.catalog.model.Draft;
import dev.quotidian.catalog.model.Quote;
import dev.quotidian.catalog.model.Status;
import dev.quotidian.catalog.table.QuoteRecord;
import dev.quotidian.catalog.table.QuoteRecord.Origin;
import dev.quotidian.catalog.table.QuoteTable;
import dev.quotidian.catalog.table.ReviewInfo;
import java.util.Optional;
import java.util.function.LongPredicate;

/** Screens a stored quote again: one that has waited in review, or has been reworded. */
public final class Rescreener {
  private Rescreener() {}

  /** The table is that of the screener's edit. */
  public static ReviewInfo rescreen(Screener screener, QuoteTable table, QuoteRecord held) {
    // Newer quotes in review are left out, or two could each wait for a decision on the other.
    LongPredicate ignored =
        id ->
            table.get(id).family() == held.family()
                || (id > held.id() && table.get(id).is(Status.REVIEW));
    Draft draft = Draft.of(held.quote().text(), held.quote().author());
    return screener.withReadLock(() -> screener.screen(draft, ignored)).live().stream()
        .findFirst()
        .map(best -> new ReviewInfo(best.quote().id(), best.score(), best.reason(), null))
        .orElse(
            ReviewInfo.unmatched(
                held.origin() == Origin.VISITOR ? ReviewInfo.SUBMITTED : "no match since an edit"));
  }

  /** The blocked quote that the held one duplicates, and which must keep it from being approved. */
  public static Optional<Quote> blockedBy(Screener screener, QuoteRecord held) {
    return blockedBy(screener, held.quote(), id -> id == held.id());
  }

  /** The blocked quote that this one duplicates, unless it is closer still to an active one. */
  public static Optional<Quote> blockedBy(Screener screener, Quote quote, LongPredicate ignored) {
    Draft draft = Draft.of(quote.text(), quote.author());
    return screener
        .withReadLock(() -> screener.screen(draft, ignored))
        .blocked()
        .map(FamilyMatch::quote);
  }
}
