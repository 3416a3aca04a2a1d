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
    return current(target)
        .chain(
            candidate ->
                holds(candidate, began)
                    .chain(it -> it ? Uni.createFrom().item(candidate) : shortlist(target, began)));
  }

  /** The kept list, if nothing was free when it was made. */
  @Nullable Shortlist dry(Target target) {
    Shortlist list = kept.getIfPresent(target);
    return list != null && !list.tenure.isOver() && list.free == 0 ? list : null;
  }

  /** Whether the last look, if it was lately, found that a blind pick would likely be refused. */
  boolean foundScarce(Target target) {
    Shortlist list = kept.getIfPresent(target);
    return list != null && list.free < list.poolSize / 2;
  }

  /** Whether the list still serves a draw that began then. If not, its tenure ends. */
  Uni<Boolean> holds(Shortlist list, long began) {
    return nothingFreed(list, began)
        .invoke(
            holds -> {
              if (!holds) {
                list.tenure.end();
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

  private Uni<Shortlist> current(Target target) {
    Shortlist last = kept.getIfPresent(target);
    return last != null && !last.tenure.isOver()
        ? Uni.createFrom().item(last)
        : Uni.createFrom().completionStage(() -> successor(target, last).copy());
  }

  private CompletableFuture<Shortlist> successor(Target target, @Nullable Shortlist last) {
    CompletableFuture<Shortlist> mine = new CompletableFuture<>();
    CompletableFuture<Shortlist> running = reading.putIfAbsent(target, mine);
    if (running != null) {
      return running;
    }
    // A read that overtook the last list's writes would list the same picks again.
    (last == null ? Uni.createFrom().voidItem() : last.tenure.settled())
        .chain(() -> read(target))
        .invoke(list -> kept.put(target, list))
        .onTermination()
        .invoke(() -> reading.remove(target))
        .subscribe()
        .with(mine::complete, mine::completeExceptionally);
    return mine;
  }

  private Uni<Shortlist> read(Target target) {
    long readFrom = System.nanoTime();
    return pools
        .exactly(target.selection())
        .chain(
            pool ->
                ledger
                    .read(target.history())
                    .emitOn(Infrastructure.getDefaultWorkerPool())
                    .map(history -> list(target, readFrom, history, pool)));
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
