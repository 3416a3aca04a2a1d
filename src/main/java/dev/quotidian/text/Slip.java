package dev.quotidian.text;

/** The one edit that turns a word into another. */
record Slip(Kind kind, int at, char letter, char replacement) {
  enum Kind {
    /** The words are equal, or more than one edit apart. */
    NONE,
    /** Two neighbours changed places. */
    SWAP,
    /** A letter is written twice in one word and once in the other. */
    DOUBLING,
    /** One word has a letter more. */
    INSERTION,
    SUBSTITUTION
  }

  private static final Slip NONE = new Slip(Kind.NONE, 0, ' ', ' ');

  static Slip between(String a, String b) {
    if (a.length() < b.length()) {
      return between(b, a);
    }
    if (a.length() > b.length() + 1) {
      return NONE;
    }
    int at = 0;
    while (at < b.length() && a.charAt(at) == b.charAt(at)) {
      at++;
    }
    if (at == a.length()) {
      return NONE;
    }
    char letter = a.charAt(at);
    if (a.length() > b.length()) {
      Kind kind = at > 0 && a.charAt(at - 1) == letter ? Kind.DOUBLING : Kind.INSERTION;
      return sameFrom(a, at + 1, b, at) ? new Slip(kind, at, letter, letter) : NONE;
    }
    if (sameFrom(a, at + 1, b, at + 1)) {
      return new Slip(Kind.SUBSTITUTION, at, letter, b.charAt(at));
    }
    boolean swapped = letter == b.charAt(at + 1) && a.charAt(at + 1) == b.charAt(at);
    return swapped && sameFrom(a, at + 2, b, at + 2)
        ? new Slip(Kind.SWAP, at, letter, b.charAt(at))
        : NONE;
  }

  boolean exists() {
    return kind != Kind.NONE;
  }

  /** Whether the edit touches only the given letters. */
  boolean within(String letters) {
    return letters.indexOf(letter) >= 0 && letters.indexOf(replacement) >= 0;
  }

  private static boolean sameFrom(String a, int i, String b, int j) {
    return a.regionMatches(i, b, j, a.length() - i);
  }
}
