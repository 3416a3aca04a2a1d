package dev.quotidian.plan;

/**
 * How daily filters are kept.
 *
 * @param days how many of them, or {@link #FOREVER}
 * @param budget the bytes that all replicas together may use
 */
record Retention(int days, int replicas, long budget) {
  static final int FOREVER = 0;
  private static final int YEAR = 365;

  boolean forever() {
    return days == FOREVER;
  }

  /** The days that the totals are for: the first year, when nothing is ever dropped. */
  int horizon() {
    return forever() ? YEAR : days;
  }
}
