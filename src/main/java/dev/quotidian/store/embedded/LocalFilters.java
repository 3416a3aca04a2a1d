package dev.quotidian.store.embedded;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.Expiry;
import dev.quotidian.draw.filters.FilterCodec;
import dev.quotidian.draw.filters.FilterStore;
import dev.quotidian.draw.filters.HistoryFilters;
import dev.quotidian.draw.filters.Offer;
import dev.quotidian.draw.filters.Proposal;
import dev.quotidian.draw.ledger.History;
import io.smallrye.mutiny.Uni;
import java.time.Duration;
import java.util.Optional;

/** Filters in this process's heap. */
public final class LocalFilters implements FilterStore {
  /** What the objects around the bits weigh. */
  private static final int OVERHEAD = 600;

  private record Held(HistoryFilters filters, Duration idle) {}

  private final Cache<History, Held> held =
      Caffeine.newBuilder()
          .maximumWeight(Runtime.getRuntime().maxMemory() / 8)
          .<History, Held>weigher((history, it) -> OVERHEAD + FilterCodec.size(it.filters()))
          .expireAfter(Expiry.<History, Held>accessing((history, it) -> it.idle()))
          .build();

  @Override
  public Uni<Proposal> propose(History history, Offer offer) {
    Held it = held.getIfPresent(history);
    if (it == null) {
      return Uni.createFrom().item(Proposal.Untested.STALE);
    }
    synchronized (it) {
      return Uni.createFrom().item(it.filters().propose(offer));
    }
  }

  @Override
  public Uni<Optional<HistoryFilters>> load(History history) {
    Held it = held.policy().getIfPresentQuietly(history);
    if (it == null) {
      return Uni.createFrom().item(Optional.empty());
    }
    synchronized (it) {
      return Uni.createFrom().item(FilterCodec.decode(FilterCodec.encode(it.filters())));
    }
  }

  @Override
  public Uni<Void> save(History history, HistoryFilters filters, Duration idle) {
    held.put(history, new Held(filters, idle));
    return Uni.createFrom().voidItem();
  }

  @Override
  public Uni<Void> drop(History history) {
    held.invalidate(history);
    return Uni.createFrom().voidItem();
  }
}
