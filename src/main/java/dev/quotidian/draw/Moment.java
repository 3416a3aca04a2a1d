package dev.quotidian.draw;

import dev.quotidian.catalog.CatalogView;
import dev.quotidian.catalog.Quote;
import dev.quotidian.channel.Channel;
import dev.quotidian.channel.Day;
import dev.quotidian.draw.ledger.Claim;
import dev.quotidian.draw.ledger.Entry;
import dev.quotidian.draw.ledger.Micros;
import java.time.Duration;
import java.time.Instant;

/**
 * A channel's rules at one instant, in the ledger's terms. Entries store no expiry: each is judged
 * by today's rules, so a change of rules binds later showings and forgets nothing.
 */
final class Moment {
  static final long NEVER = Long.MAX_VALUE;

  /** An author's claim outlasts its day by this much, for a replica whose clock is behind. */
  private static final long CLOCK_SKEW = Micros.of(Duration.ofMinutes(2));

  final long now;
  final long dayStart;
  final long dayEnd;

  private final Channel channel;
  private final CatalogView catalog;
  private final long window;

  Moment(Channel channel, CatalogView catalog, Instant time) {
    this.channel = channel;
    this.catalog = catalog;
    Day day = Day.at(time, channel.rules().zone());
    Duration rest = channel.rules().window();
    now = Micros.of(time);
    dayStart = Micros.of(day.start());
    dayEnd = Micros.of(day.end());
    window = rest == null ? NEVER : Micros.of(rest);
  }

  /** Whether the author rule applies to the quote. */
  boolean rules(Quote quote) {
    return channel.rules().oneAuthorADay() && quote.authorId() != Quote.NONE;
  }

  /** Whether some of today's entries may lack the claim that the author rule now asks for. */
  boolean authorRuleIsNew() {
    return Micros.of(channel.authorRuleSince()) >= dayStart - CLOCK_SKEW;
  }

  /** When the entry lets its family be shown again. */
  long freeAt(Entry entry) {
    long rested = window == NEVER ? NEVER : entry.shownAt() + window;
    return holdsClaim(entry) ? Math.max(rested, entry.day() + CLOCK_SKEW) : rested;
  }

  /** Whether writing over the entry would erase a claim on its author that still counts. */
  boolean holdsClaim(Entry entry) {
    return entry.day() > dayEndedBy();
  }

  /** Who wrote the entry's quote, after every merge, split and edit since it was shown. */
  long authorOf(Entry entry) {
    Quote quote = catalog.findEvenDeleted(entry.quote());
    return quote == null ? entry.author() : quote.authorId();
  }

  /** A claim that may replace an entry only once that is {@linkplain #freeAt free}. */
  Claim claim(Entry entry) {
    return new Claim(entry, window == NEVER ? Claim.NEVER : now - window, dayEndedBy());
  }

  private long dayEndedBy() {
    return channel.rules().oneAuthorADay() ? now - CLOCK_SKEW : NEVER;
  }
}
