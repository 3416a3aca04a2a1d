package dev.quotidian.web.transfer;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Iterator;
import java.util.List;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/** The small parts of a large file, so that the writing can stop between any two of them. */
public interface Parts {
  /** Writes one part. */
  interface Step {
    void run() throws IOException;
  }

  /** Writes an item as one part. */
  interface ItemWriter<T> {
    void write(T item) throws IOException;
  }

  /** Writes the next part, or returns false if none is left. */
  boolean writeNext() throws IOException;

  default void writeAll() throws IOException {
    while (writeNext()) {}
  }

  static Parts of(Step only) {
    return each(List.of(only), Step::run);
  }

  /** A part for each item. The items are not asked for until their turn has come. */
  static <T> Parts each(Iterable<T> items, ItemWriter<T> writer) {
    return new Parts() {
      private @Nullable Iterator<T> rest;

      @Override
      public boolean writeNext() throws IOException {
        if (rest == null) {
          rest = items.iterator();
        }
        if (!rest.hasNext()) {
          return false;
        }
        writer.write(rest.next());
        return true;
      }
    };
  }

  static Parts inOrder(Parts... sections) {
    Queue<Parts> rest = new ArrayDeque<>(List.of(sections));
    return () -> {
      while (!rest.isEmpty() && !rest.element().writeNext()) {
        rest.remove();
      }
      return !rest.isEmpty();
    };
  }
}
