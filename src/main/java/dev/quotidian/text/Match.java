package dev.quotidian.text;

import java.util.Comparator;

/**
 * A stored text that resembles the one searched for.
 *
 * @param score from 0 to 1, which only the same text reaches
 */
public record Match(int id, Verdict verdict, double score, Reason reason) {
  static final Comparator<Match> BEST_FIRST =
      Comparator.comparing(Match::verdict)
          .thenComparingDouble(Match::score)
          .reversed()
          .thenComparingInt(Match::id);
}
