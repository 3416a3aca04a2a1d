package dev.quotidian.text;

/** The positions of some neighbouring words, from inclusive to exclusive. */
record Span(int from, int to) {
  int size() {
    return to - from;
  }

  boolean contains(int position) {
    return position >= from && position < to;
  }

  Span widened(int before, int after) {
    return new Span(from - before, to + after);
  }
}
