package dev.quotidian.catalog.log;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Changes numbered from 1, where each number is won by one writer, once and for ever. Every method
 * blocks, and throws a 503 {@code Problem} when the store fails.
 */
public interface ChangeLog {

  /** The most changes that {@link #after} gives at once. */
  int BATCH = 100;

  /** Stores one part of a body, ahead of the change with this number and id. */
  void stage(long number, String id, int index, byte[] part);

  /** A staged part, or null when it has been discarded. */
  byte @Nullable [] part(String id, int index);

  /**
   * Commits the change, unless another has its number. Repeating a call is safe and gives the same
   * answer. After a failure the change may or may not be there.
   */
  boolean append(Change change);

  /** The next changes that have not been discarded, in order. A gap ends at a whole change. */
  List<Change> after(long number);

  /** Puts a whole change in place of the one with its number, unless that is whole or discarded. */
  void replace(Change whole);

  /** Discards what a whole change with this number has made needless. The numbers stay taken. */
  void discardBefore(long number);
}
