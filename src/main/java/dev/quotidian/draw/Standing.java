package dev.quotidian.draw;

import dev.quotidian.catalog.CatalogView;
import dev.quotidian.catalog.Quote;
import dev.quotidian.draw.Pick.Relaxed;
import dev.quotidian.draw.ledger.Entry;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** What some entries of a history say about any quote, exactly, at one moment. */
final class Standing {
  private final Moment moment;
  private final CatalogView catalog;
  private final Map<Long, Entry> byFamily = new HashMap<>();
  private final Map<Long, Long> authorShownAt = new HashMap<>();
  private final Map<Long, Integer> claimsToday = new HashMap<>();

  Standing(List<Entry> entries, Moment moment, CatalogView catalog) {
    this.moment = moment;
    this.catalog = catalog;
    for (Entry entry : entries) {
      byFamily.put(entry.family(), entry);
      authorShownAt.merge(moment.authorOf(entry), entry.shownAt(), Math::max);
      long step = entry.day() - moment.dayEnd;
      if (step >= 0 && step < Pick.MOST_DISPLACED) {
        claimsToday.merge(entry.author(), (int) step + 1, Math::max);
      }
    }
  }

  /** When the rules will allow the quote: now or earlier if they do, and maybe never. */
  long freeAt(Quote quote) {
    long freeAt = authorTaken(quote) ? moment.dayEnd : 0;
    Entry own = byFamily.get(quote.family());
    if (own != null) {
      freeAt = Math.max(freeAt, moment.freeAt(own));
    }
    for (long former : catalog.formerFamilies(quote.family())) {
      Entry entry = byFamily.get(former);
      if (entry != null) {
        freeAt = Math.max(freeAt, moment.freeAt(entry));
      }
    }
    return freeAt;
  }

  /** When its family was last shown, or 0. */
  long shownAt(Quote quote) {
    long shownAt = shownAt(quote.family());
    for (long former : catalog.formerFamilies(quote.family())) {
      shownAt = Math.max(shownAt, shownAt(former));
    }
    return shownAt;
  }

  /** When its author was last shown, or 0. */
  long authorShownAt(Quote quote) {
    return authorShownAt.getOrDefault(quote.authorId(), 0L);
  }

  /** Whether the quote can be shown with only the window relaxed. */
  boolean keepsAuthorRule(Quote quote) {
    Entry own = byFamily.get(quote.family());
    return !authorTaken(quote) && (own == null || !moment.holdsClaim(own));
  }

  Pick pick(Quote quote, Relaxed relaxed) {
    int displaced = claimsToday.getOrDefault(quote.authorId(), 0);
    return new Pick(quote, relaxed, displaced, byFamily.get(quote.family()));
  }

  private boolean authorTaken(Quote quote) {
    return moment.rules(quote) && authorShownAt(quote) >= moment.dayStart;
  }

  private long shownAt(long family) {
    Entry entry = byFamily.get(family);
    return entry == null ? 0 : entry.shownAt();
  }
}
