package dev.quotidian.draw.filters;

import dev.quotidian.catalog.model.Quote;
import dev.quotidian.channel.Channel;
import dev.quotidian.channel.ChannelRules;
import dev.quotidian.draw.filters.FilterStore.Unreachable;
import dev.quotidian.draw.filters.Offer.Candidate;
import dev.quotidian.draw.filters.Offer.Choice;
import dev.quotidian.draw.filters.Proposal.Untested;
import dev.quotidian.draw.ledger.History;
import dev.quotidian.draw.ledger.Ledger;
import dev.quotidian.filter.Key;
import dev.quotidian.web.error.Problem;
import io.quarkus.runtime.Startup;
import io.smallrye.mutiny.Multi;
import io.smallrye.mutiny.Uni;
import io.smallrye.mutiny.infrastructure.Infrastructure;
import jakarta.inject.Singleton;
import jakarta.interceptor.Interceptor;
import java.time.Clock;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Tests candidates against a history's filters, and renews the filters when they are stale: it
 * rotates them when a generation's span ends, and rebuilds them from the ledger when they are full
 * or lost.
 *
 * <p>A quote that is marked while the filters are being replaced can lose its mark. That only costs
 * one refused ledger write later, so nothing here takes a lock across replicas.
 */
@Startup(
    Interceptor.Priority.PLATFORM_BEFORE - 1) // Refuses bad settings before the scheduler runs.
@Singleton
public class FilterManager {
  /** Up to this many entries are hashed on the current thread, faster than a worker could start. */
  private static final int MAX_INLINE_ENTRIES = 256;

  /**
   * Draws start no more renewals while this many are running, and go on without filters. A rebuild
   * reads a whole history, so a crowd's at once would hold up every draw.
   */
  public static final int MAX_RENEWALS = 4;

  /** A rotation or rebuild of one history's filters that is in progress. */
  private record Renewal(long startedNanos, CompletableFuture<Void> done) {}

  private final FilterStore store;
  private final Ledger ledger;
  private final HistoryLengths lengths;
  private final FilterConfig config;
  private final Clock clock;
  private final Map<History, Renewal> renewals = new ConcurrentHashMap<>();
  private final Map<Long, CachedPlan> plans = new ConcurrentHashMap<>();
  private final LateMarks lateMarks = new LateMarks();

  private record CachedPlan(ChannelRules rules, FilterPlan plan) {}

  public FilterManager(
      FilterStore store, Ledger ledger, HistoryLengths lengths, FilterConfig config, Clock clock) {
    if (!(config.targetFpr() >= 1e-9 && config.targetFpr() < 1)) {
      throw new IllegalArgumentException(
          "QUOTIDIAN_TARGET_FPR must be at least 1e-9 and less than 1, such as 0.001.");
    }
    if (config.viewerIdle().toSeconds() < 1) {
      throw new IllegalArgumentException("QUOTIDIAN_VIEWER_IDLE must be at least PT1S.");
    }
    this.store = store;
    this.ledger = ledger;
    this.lengths = lengths;
    this.config = config;
    this.clock = clock;
  }

  public double targetFpr() {
    return config.targetFpr();
  }

  /**
   * Asks the filters to choose among the quotes, renewing the filters first if they are stale.
   * Never fails, and never returns {@link Untested#STALE}: both become {@link Untested#BYPASSED}.
   *
   * @param mark whether to add the chosen quote to the filters
   */
  public Uni<Proposal> propose(
      Channel channel, History history, List<Quote> quotes, Choice choice, boolean mark) {
    FilterPlan plan = plan(channel);
    List<Candidate> candidates = new ArrayList<>(quotes.size());
    for (Quote quote : quotes) {
      boolean underAuthorRule = plan.authors() != null && quote.authorId() != Quote.NONE;
      candidates.add(
          new Candidate(Key.of(quote.family()), underAuthorRule ? Key.of(quote.authorId()) : null));
    }
    return store
        .propose(history, new Offer(plan, clock.millis(), candidates, choice, mark))
        .onItemOrFailure()
        .transformToUni(
            (proposal, failure) -> {
              if (proposal != Untested.STALE) {
                return Uni.createFrom().item(failure == null ? proposal : Untested.BYPASSED);
              }
              return awaitRenewal(plan, history)
                  .chain(
                      () ->
                          store.propose(
                              history, new Offer(plan, clock.millis(), candidates, choice, mark)))
                  .map(second -> second == Untested.STALE ? Untested.BYPASSED : second)
                  .onFailure()
                  .recoverWithItem(Untested.BYPASSED);
            });
  }

  /** Adds a quote that the ledger has recorded. Never fails. */
  public Uni<Proposal> mark(Channel channel, History history, Quote quote) {
    return propose(channel, history, List.of(quote), Choice.GIVEN, true);
  }

  /**
   * Adds it along with others, at the latest when the filters are next {@linkplain #inspect
   * inspected}. So it is for shared histories, which are inspected every few seconds.
   */
  public void markLater(Channel channel, History history, Quote quote) {
    if (lateMarks.add(history, quote)) {
      sendLateMarks(channel, history).subscribe().with(sent -> {});
    }
  }

  private Uni<Void> sendLateMarks(Channel channel, History history) {
    return Multi.createFrom()
        .iterable(lateMarks.take(history))
        .onItem()
        .transformToUniAndMerge(quote -> mark(channel, history, quote))
        .onItem()
        .ignoreAsUni();
  }

  /** Drops expired generations, opens those due within {@code ahead}, and rebuilds lost filters. */
  public Uni<Void> rotate(Channel channel, History history, Duration ahead) {
    return Uni.createFrom()
        .completionStage(() -> startRenewal(plan(channel), history, ahead).done().copy());
  }

  /** Builds the filters afresh from the ledger. */
  public Uni<Void> rebuild(Channel channel, History history) {
    return refill(plan(channel), history)
        .onFailure(Unreachable.class)
        .transform(e -> Problem.unavailable("Redis is unavailable. Try again.", e));
  }

  /**
   * Discards what was derived from a history, since it has changed. A failure is ignored: filters
   * that survive only cost retries, until the exact picker notices them.
   */
  public Uni<Void> drop(History history) {
    lengths.forget(history);
    lateMarks.take(history);
    return store.drop(history).onFailure().recoverWithNull();
  }

  /**
   * The filters that the next draw would use: the stored ones, or else a build from the ledger that
   * is not stored.
   */
  public Uni<HistoryFilters> inspect(Channel channel, History history) {
    FilterPlan plan = plan(channel);
    return sendLateMarks(channel, history)
        .chain(() -> store.load(history))
        .onFailure(Unreachable.class)
        .recoverWithItem(Optional.empty())
        .chain(
            stored ->
                stored.isPresent() && stored.get().stamp() == plan.stamp()
                    ? Uni.createFrom().item(stored.get().rotated(plan, clock.millis(), 0))
                    : fromLedger(plan, history));
  }

  /** Waits for a renewal, but fails once that renewal has run for the filter timeout. */
  private Uni<Void> awaitRenewal(FilterPlan plan, History history) {
    if (!renewals.containsKey(history) && renewals.size() >= MAX_RENEWALS) {
      return Uni.createFrom().failure(new Unreachable());
    }
    Renewal renewal = startRenewal(plan, history, Duration.ZERO);
    long left = millisLeft(renewal);
    return left <= 0
        ? Uni.createFrom().failure(new Unreachable())
        : Uni.createFrom()
            .completionStage(renewal.done().copy())
            .ifNoItem()
            .after(Duration.ofMillis(left))
            .fail();
  }

  private long millisLeft(Renewal renewal) {
    return config.filterTimeout().minusNanos(System.nanoTime() - renewal.startedNanos()).toMillis();
  }

  /** Starts to renew the history's filters, or returns the renewal that is already running. */
  private Renewal startRenewal(FilterPlan plan, History history, Duration ahead) {
    Renewal started = new Renewal(System.nanoTime(), new CompletableFuture<>());
    Renewal running = renewals.putIfAbsent(history, started);
    if (running != null) {
      return running;
    }
    store
        .load(history)
        .chain(stored -> renew(plan, history, stored.orElse(null), ahead))
        .onTermination()
        .invoke(() -> renewals.remove(history))
        .subscribe()
        .with(started.done()::complete, started.done()::completeExceptionally);
    return started;
  }

  private Uni<Void> renew(
      FilterPlan plan, History history, @Nullable HistoryFilters stored, Duration ahead) {
    long now = clock.millis();
    if (stored == null || stored.stamp() != plan.stamp()) {
      return refill(plan, history);
    }
    HistoryFilters renewed = stored.rotated(plan, now, now + ahead.toMillis());
    if (renewed.isFull(now)) {
      return refill(plan, history);
    }
    return renewed.equals(stored)
        ? Uni.createFrom().voidItem()
        : store.save(history, renewed, plan.idle(history));
  }

  private Uni<Void> refill(FilterPlan plan, History history) {
    return fromLedger(plan, history).chain(built -> store.save(history, built, plan.idle(history)));
  }

  private Uni<HistoryFilters> fromLedger(FilterPlan plan, History history) {
    return ledger
        .read(history)
        .chain(
            entries -> {
              Uni<HistoryFilters> built =
                  Uni.createFrom().item(() -> HistoryFilters.of(plan, entries, clock.millis()));
              return entries.size() <= MAX_INLINE_ENTRIES
                  ? built
                  : built.runSubscriptionOn(Infrastructure.getDefaultWorkerPool());
            });
  }

  private FilterPlan plan(Channel channel) {
    CachedPlan cached = plans.get(channel.id());
    if (cached == null || !cached.rules().equals(channel.rules())) {
      cached =
          new CachedPlan(
              channel.rules(),
              FilterPlan.of(channel.rules(), config.targetFpr(), config.viewerIdle()));
      plans.put(channel.id(), cached);
    }
    return cached.plan();
  }
}
