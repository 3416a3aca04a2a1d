package dev.quotidian.draw;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.quotidian.catalog.CatalogView;
import dev.quotidian.draw.ledger.Entry;
import dev.quotidian.draw.ledger.Ledger;
import dev.quotidian.draw.ledger.Micros;
import io.smallrye.mutiny.Uni;
import io.smallrye.mutiny.infrastructure.Infrastructure;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/** Makes and keeps the {@link Shortlist}s, with one read for all the draws that wait on one. */
final class LastResort {
  private static final Duration KEPT = Duration.ofMinutes(1);
  private static final int MOST_PICKS_HELD = 500_000;

  private final Ledger ledger;
  private final CatalogView catalog;
  private final Pools pools;
  private final Clock clock;
  private final RandomGenerator random;
  private final Map<Target, CompletableFuture<Shortlist>> reading = new ConcurrentHashMap<>();
  private final Cache<Target, Shortlist> kept =
      Caffeine.newBuilder()
          .expireAfterWrite(KEPT)
          .maximumWeight(MOST_PICKS_HELD)
          .<Target, Shortlist>weigher(
              (target, list) -> 16 + list.size() + target.selection().bulk() / 40)
          .build();

  LastResort(Ledger ledger, CatalogView catalog, Pools pools, Clock clock, RandomGenerator random) {
    this.ledger = ledger;
    this.catalog = catalog;
    this.pools = pools;
    this.clock = clock;
    this.random = random;
  }

  /**
   * A list for the draw that began at this {@link System#nanoTime}. If it says that nothing is
   * free, that was true at some moment since.
   */
  Uni<Shortlist> shortlist(Target target, long began) {
    Shortlist list = kept.getIfPresent(target);
    Uni<Shortlist> found =
        list != null
            ? Uni.createFrom().item(list)
            : Uni.createFrom().completionStage(() -> read(target).copy());
    return found.chain(
        candidate ->
            holds(target, candidate, began)
                .chain(it -> it ? Uni.createFrom().item(candidate) : shortlist(target, began)));
  }

  /** The kept list, if nothing was free when it was made. */
  @Nullable Shortlist dry(Target target) {
    Shortlist list = kept.getIfPresent(target);
    return list != null && list.free == 0 ? list : null;
  }

  void discard(Target target, Shortlist list) {
    kept.asMap().remove(target, list);
  }

  /** Whether the list still serves a draw that began then. If not, it is discarded. */
  Uni<Boolean> holds(Target target, Shortlist list, long began) {
    return nothingFreed(list, began)
        .invoke(
            holds -> {
              if (!holds) {
                discard(target, list);
              }
            });
  }

  /** Only time, a change of the catalog or a forgetting can free a quote. */
  private Uni<Boolean> nothingFreed(Shortlist list, long began) {
    if (list.free > 0 || list.readFrom - began >= 0) {
      return Uni.createFrom().item(true);
    }
    if (list.revision != catalog.revision() || list.nextFreeAt <= Micros.of(clock.instant())) {
      return Uni.createFrom().item(false);
    }
    return list.witness == null ? Uni.createFrom().item(true) : list.witness.stands();
  }

  private CompletableFuture<Shortlist> read(Target target) {
    CompletableFuture<Shortlist> mine = new CompletableFuture<>();
    CompletableFuture<Shortlist> running = reading.putIfAbsent(target, mine);
    if (running != null) {
      return running;
    }
    long readFrom = System.nanoTime();
    Uni.createFrom()
        .deferred(() -> pools.exactly(target.selection()))
        .chain(
            pool ->
                ledger
                    .read(target.history())
                    .emitOn(Infrastructure.getDefaultWorkerPool())
                    .map(history -> list(target, readFrom, history, pool)))
        .invoke(list -> kept.put(target, list))
        .onTermination()
        .invoke(() -> reading.remove(target))
        .subscribe()
        .with(mine::complete, mine::completeExceptionally);
    return mine;
  }

  private Shortlist list(Target target, long readFrom, List<Entry> history, Pool pool) {
    Moment moment = new Moment(target.channel(), catalog, clock.instant());
    return new Shortlist(
        readFrom,
        history,
        Witness.of(history, ledger),
        pool,
        target.channel().rules(),
        moment,
        catalog,
        random);
  }
}
