package dev.quotidian.draw.filters;

import dev.quotidian.filter.Key;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Candidates to test against a history's filters.
 *
 * @param now in milliseconds
 */
public record Offer(
    FilterPlan plan, long now, List<Candidate> candidates, Choice choice, boolean mark) {

  /** A quote's family, and its author unless the author rule leaves it alone. */
  public record Candidate(Key family, @Nullable Key author) {}

  /** Which candidate is wanted. One is free unless its family was seen, or its author today. */
  public enum Choice {
    /** The first that is free, and whose author no generation holds. */
    FRESH,
    /** The first, untested: the ledger has already decided. */
    GIVEN
  }
}
