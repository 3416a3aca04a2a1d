package dev.quotidian.draw;

import dev.quotidian.draw.ledger.Batcher;
import dev.quotidian.draw.ledger.Entry;
import dev.quotidian.draw.ledger.Ledger;
import io.smallrye.mutiny.Uni;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One entry of a history: while the ledger holds it, the history has not been forgotten. */
final class Witness {
  private final Entry entry;
  private final Batcher<Entry, Boolean> looks;

  private Witness(Entry entry, Ledger ledger) {
    this.entry = entry;
    looks =
        new Batcher<>(
            askers ->
                ledger
                    .find(entry.history(), List.of(entry.family()), List.of(), 0)
                    .map(found -> Collections.nCopies(askers.size(), found.contains(entry))));
  }

  /** The newest entry, which is the last to be replaced; null for an empty history. */
  static @Nullable Witness of(List<Entry> history, Ledger ledger) {
    return history.stream()
        .max(Comparator.comparingLong(Entry::shownAt))
        .map(newest -> new Witness(newest, ledger))
        .orElse(null);
  }

  /** From a look that began after this call, and that a crowd of draws shares. */
  Uni<Boolean> stands() {
    return looks.ask(entry);
  }
}
