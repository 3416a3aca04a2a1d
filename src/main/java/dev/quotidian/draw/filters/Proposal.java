package dev.quotidian.draw.filters;

/** What the filters make of an {@link Offer}. */
public sealed interface Proposal {

  /** The candidate at this index, after turning down so many that were not free. */
  record Chosen(int index, int turnedDown) implements Proposal {}

  /** None of them. */
  record Declined(int turnedDown) implements Proposal {}

  /** The filters were not tested. */
  enum Untested implements Proposal {
    /** They are missing, full, due a rotation or made for other rules. */
    STALE,
    /** Their store is down or slow. */
    BYPASSED
  }
}
