package dev.quotidian.text;

import dev.quotidian.text.Alignment.Gap;

/**
 * The inputs of the logistic model that says whether two texts are one saying, each with its
 * weight. The evaluation command's {@code --fit} prints the weights.
 */
public enum Feature {
  /** Always 1. */
  BIAS(-14.2),
  /** The logarithm of the shared words' weight: rare words are seldom shared by chance. */
  EVIDENCE(3.8),
  /** The share of the shorter text's content that the longer has. */
  CONTENT_KEPT(2.1),
  /** The share of the longer text that the shorter has. */
  LONGER_COVERED(0.7),
  /** The same, within the clauses that the shared words lie in: high for an excerpt. */
  PASSAGE_COVERED(2.2),
  /**
   * The share of the shorter text that both replace at its start or end, as a template's users do.
   */
  ENDS_REPLACED(-3.8),
  /** 1 if the shorter text's last content word, often its point, is missing. */
  LAST_WORD_LOST(-1.1),
  /** The share of the shorter text that stands in another order. */
  MOVED(-0.8),
  /** 1 if only one of them is a denial. */
  NEGATED(-1.8),
  /** 1 if one has a word whose opposite is in the other. */
  OPPOSED(-0.6);

  /** The probability from which a pair is a match. */
  public static final double THRESHOLD = 0.5;

  private final double weight;

  Feature(double weight) {
    this.weight = weight;
  }

  static double[] measure(Alignment pair) {
    Feature[] features = values();
    double[] inputs = new double[features.length];
    for (int i = 0; i < inputs.length; i++) {
      inputs[i] = features[i].of(pair);
    }
    return inputs;
  }

  static double probability(Alignment pair) {
    double logOdds = 0;
    for (Feature feature : values()) {
      logOdds += feature.weight * feature.of(pair);
    }
    return 1 / (1 + Math.exp(-logOdds));
  }

  private double of(Alignment pair) {
    Side shorter = pair.shorter;
    Side longer = pair.longer;
    return switch (this) {
      case BIAS -> 1;
      case EVIDENCE -> Math.log1p(Math.min(shorter.shared(), longer.shared()));
      case CONTENT_KEPT ->
          1 - shorter.weight(shorter::isLost) / Math.max(1, shorter.weight(shorter::isContent));
      case LONGER_COVERED -> longer.coverage();
      case PASSAGE_COVERED -> {
        Span passage = longer.passage();
        yield longer.shared() / Math.max(1, longer.weight(passage::contains));
      }
      case ENDS_REPLACED -> endsReplaced(pair) / Math.max(1, shorter.weight());
      case LAST_WORD_LOST -> lastWordLost(shorter) ? 1 : 0;
      case MOVED -> shorter.weight(i -> shorter.moved[i]) / Math.max(1, shorter.weight());
      case NEGATED -> Contradiction.byNegation(pair) ? 1 : 0;
      case OPPOSED -> Contradiction.byOpposites(pair) ? 1 : 0;
    };
  }

  private static double endsReplaced(Alignment pair) {
    double replaced = 0;
    for (Gap gap : pair.gaps()) {
      if (gap.shorter().from() == 0 || gap.shorter().to() == pair.shorter.size) {
        replaced += Math.min(pair.shorter.lost(gap.shorter()), pair.longer.lost(gap.longer()));
      }
    }
    return replaced;
  }

  private static boolean lastWordLost(Side side) {
    for (int i = side.size - 1; i >= 0; i--) {
      if (side.isContent(i)) {
        return side.isLost(i);
      }
    }
    return false;
  }
}
