package dev.quotidian.draw.filters;

import dev.quotidian.draw.ledger.History;
import io.smallrye.mutiny.Uni;
import java.time.Duration;
import java.util.Optional;

/** Keeps each history's filters while they are in use. It may lose any of them at any time. */
public interface FilterStore {

  /** The store is down or slow, and is being left alone for a moment. */
  final class Unreachable extends RuntimeException {
    public Unreachable() {
      super("The filters' store is unreachable", null, false, false);
    }
  }

  /** Tests and marks in one atomic step, and renews the filters' time to live. */
  Uni<Proposal> propose(History history, Offer offer);

  /** A copy of the filters. */
  Uni<Optional<HistoryFilters>> load(History history);

  /** Keeps the filters until they have been idle for so long. The caller no longer uses them. */
  Uni<Void> save(History history, HistoryFilters filters, Duration idle);

  Uni<Void> drop(History history);
}
