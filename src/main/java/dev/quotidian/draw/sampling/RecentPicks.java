package dev.quotidian.draw.sampling;

import dev.quotidian.catalog.model.Quote;
import dev.quotidian.draw.ledger.History;
import dev.quotidian.draw.model.DrawTarget;
import dev.quotidian.filter.BloomFilter;
import dev.quotidian.filter.Key;
import dev.quotidian.filter.Shape;
import java.util.List;

/**
 * What this replica has lately picked for the histories that go without filters: one Bloom filter
 * for them all, emptied when it is full. It is only a hint, but one refused pick slows a whole
 * batch on MongoDB.
 */
final class RecentPicks {
  /** 2 MiB. When full, it takes about one new pick in twenty for an old one. */
  private static final Shape SHAPE = new Shape(1 << 24, 2);

  private static final int CAPACITY = 2_000_000;

  private BloomFilter picked = new BloomFilter(SHAPE);
  private int count;

  /** Picks the first candidate that is new to the history, or else the first. */
  synchronized Quote choose(DrawTarget target, List<Quote> candidates) {
    if (++count == CAPACITY) {
      picked = new BloomFilter(SHAPE);
      count = 0;
    }
    History history = target.history();
    boolean byAuthor = target.channel().rules().oneAuthorADay();
    for (Quote quote : candidates) {
      long id = byAuthor && quote.authorId() != Quote.NONE ? -quote.authorId() : quote.family();
      if (picked.add(Key.of((history.channel() ^ history.viewerLow()) + id))) {
        return quote;
      }
    }
    return candidates.get(0);
  }
}
