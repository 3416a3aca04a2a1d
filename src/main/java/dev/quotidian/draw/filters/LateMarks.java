package dev.quotidian.draw.filters;

import dev.quotidian.catalog.model.Quote;
import dev.quotidian.draw.ledger.History;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Shown quotes that wait to be added to their history's filters, so that they share one trip. */
final class LateMarks {
  private static final int BATCH_SIZE = 64;

  private final Map<History, List<Quote>> waiting = new HashMap<>();

  /** Returns whether the history now has enough of them for a trip. */
  synchronized boolean add(History history, Quote quote) {
    List<Quote> quotes = waiting.computeIfAbsent(history, key -> new ArrayList<>());
    quotes.add(quote);
    return quotes.size() >= BATCH_SIZE;
  }

  synchronized List<Quote> take(History history) {
    return Objects.requireNonNullElse(waiting.remove(history), List.of());
  }
}
