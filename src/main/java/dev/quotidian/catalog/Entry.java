package dev.quotidian.catalog;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A quote with all that the catalog remembers about it. An entry is never removed.
 *
 * @param shown whether it has been active in its present family, so histories may hold it there
 * @param earlier the other families in which it has been active
 * @param cameWith the quote that brought it into its family and would take it out again, or {@link
 *     Quote#NONE} when it stays with the family
 */
record Entry(
    Quote quote,
    Life life,
    Origin origin,
    boolean shown,
    List<Long> earlier,
    long cameWith,
    @Nullable Doubt doubt) {

  enum Life {
    LIVE,
    /** A tombstone: screening still sees it, so that the saying comes back to its family. */
    DELETED,
    /** The tombstone of a wording that an edit replaced. */
    REWORDED,
    /** Deleted, and of no more use to screening. */
    GONE
  }

  enum Origin {
    OWNER,
    SAMPLE,
    VISITOR
  }

  long id() {
    return quote.id();
  }

  long family() {
    return quote.family();
  }

  boolean live() {
    return life == Life.LIVE;
  }

  boolean is(Status status) {
    return live() && quote.status() == status;
  }

  /** Whether it stands for its family: the active quote, or one in review. */
  boolean leads() {
    return live() && quote.status() != Status.DUPLICATE;
  }

  EntryBuilder but() {
    return new EntryBuilder(this);
  }
}
