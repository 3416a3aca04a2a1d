package dev.quotidian.catalog;

import org.jspecify.annotations.Nullable;

/**
 * Why a quote went to review. It outlasts the decision, so that any replica can undo that.
 *
 * @param match the quote that it resembled, or {@link Quote#NONE}
 */
record Doubt(long match, double score, String reason, @Nullable Decision decision) {

  /** For a quote that is held though it resembles nothing. */
  static Doubt unmatched(String reason) {
    return new Doubt(Quote.NONE, 0, reason, null);
  }

  Doubt decided(long match, @Nullable Decision decision) {
    return new Doubt(match, score, reason, decision);
  }
}
