package dev.quotidian.live;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.quotidian.channel.Channel;
import dev.quotidian.channel.Channels;
import dev.quotidian.draw.model.Showing;
import dev.quotidian.web.error.Problem;
import io.micrometer.core.instrument.FunctionCounter;
import io.micrometer.core.instrument.MeterRegistry;
import io.quarkus.scheduler.Scheduled;
import io.smallrye.mutiny.Uni;
import io.vertx.core.Vertx;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiFunction;
import org.jboss.logging.Logger;

/** Advances every scheduled channel at its ticks, and tells callers what each one shows now. */
@Singleton
public class Broadcast {
  private static final Logger LOG = Logger.getLogger(Broadcast.class);

  /**
   * The scheduler does not fire at exact instants, so each run sets timers for the ticks that are
   * due within this time.
   */
  private static final Duration TIMER_HORIZON = Duration.ofSeconds(3);

  /**
   * How long a caller waits for the store, before getting the showing that this replica last saw.
   */
  private static final Duration SYNC_TIMEOUT = Duration.ofSeconds(1);

  /**
   * A channel with subscribers is also synced at these delays after each scheduled run, since
   * another replica may have advanced it.
   */
  private static final long[] EXTRA_SYNC_MILLIS = {333, 667};

  private static final String MISSED_TICKS = "quotidian.missed.ticks";

  private record PendingTick(long channel, Instant tick) {}

  private final Channels channels;
  private final Ticker ticker;
  private final ObjectMapper json;
  private final Vertx vertx;
  private final Clock clock;
  private final MeterRegistry registry;
  private final Map<Long, LiveChannel> liveChannels = new ConcurrentHashMap<>();
  private final Set<PendingTick> pendingTicks = ConcurrentHashMap.newKeySet();
  private volatile BiFunction<Channel, Showing, Uni<Void>> afterAdvance =
      (channel, showing) -> Uni.createFrom().voidItem();

  Broadcast(
      Channels channels,
      Ticker ticker,
      ObjectMapper json,
      Vertx vertx,
      Clock clock,
      MeterRegistry registry) {
    this.channels = channels;
    this.ticker = ticker;
    this.json = json;
    this.vertx = vertx;
    this.clock = clock;
    this.registry = registry;
  }

  /** What the channel shows now; empty when it has no quote. A 409 unless it is scheduled. */
  public Uni<Optional<Showing>> current(Channel channel) {
    LiveChannel live = liveChannel(channel);
    return Uni.createFrom()
        .completionStage(live::sync)
        .ifNoItem()
        .after(SYNC_TIMEOUT)
        .failWith(Problem::timedOut)
        .onFailure(failure -> failure instanceof Problem && live.showing().isPresent())
        .recoverWithNull()
        .map(synced -> live.showing());
  }

  /** What this replica last saw the channel show. It does not wait for the store. */
  public Optional<Showing> lastSeen(Channel channel) {
    return liveChannel(channel).showing();
  }

  /** What this replica has lately seen the channel show, oldest first. */
  public List<Showing> recentlySeen(Channel channel) {
    return liveChannel(channel).recent();
  }

  /** Advances the channel now. The time of its next tick does not change. */
  public Uni<Showing> advance(Channel channel) {
    LiveChannel live = liveChannel(channel);
    return ticker
        .advance(channel)
        .invoke(() -> sync(live))
        .call(showing -> afterAdvance.apply(channel, showing));
  }

  /** Sets the one step that every advance takes before it is answered. */
  public void afterAdvance(BiFunction<Channel, Showing, Uni<Void>> step) {
    afterAdvance = step;
  }

  /** Syncs every scheduled channel, and closes the streams of deleted or unscheduled ones. */
  @Scheduled(every = "1s")
  void syncAll() {
    Set<Long> scheduled = new HashSet<>();
    for (Channel channel : channels.inUse()) {
      if (channel.rules().schedule() != null) {
        scheduled.add(channel.id());
        syncAndSetTimers(channel.id(), liveChannel(channel));
      }
    }
    for (long id : Set.copyOf(liveChannels.keySet())) {
      // Check again, since the channel may have been created during this run.
      if (!scheduled.contains(id) && !isScheduled(id)) {
        Optional.ofNullable(liveChannels.remove(id)).ifPresent(this::close);
      }
    }
  }

  private LiveChannel open(Channel channel) {
    LiveChannel live = new LiveChannel(channel, ticker, json, clock);
    // A deleted channel of this name may not have been closed yet.
    removeMeter(channel.name());
    FunctionCounter.builder(MISSED_TICKS, live.missedTicks, MissedTicks::count)
        .description("Ticks at which this replica had no new quote to show")
        .tag("channel", channel.name())
        .register(registry);
    return live;
  }

  private void close(LiveChannel live) {
    live.subscribers.closeAll();
    if (liveChannels.values().stream()
        .noneMatch(other -> other.channel().name().equals(live.channel().name()))) {
      removeMeter(live.channel().name());
    }
  }

  private void removeMeter(String channel) {
    registry.find(MISSED_TICKS).tag("channel", channel).meters().forEach(registry::remove);
  }

  private void syncAndSetTimers(long id, LiveChannel live) {
    sync(live);
    if (!live.subscribers.isEmpty()) {
      for (long delay : EXTRA_SYNC_MILLIS) {
        vertx.setTimer(delay, timer -> sync(live));
      }
    }
    Instant now = clock.instant();
    for (Instant tick = live.schedule().tickAfter(now);
        tick.isBefore(now.plus(TIMER_HORIZON));
        tick = live.schedule().tickAfter(tick)) {
      PendingTick pending = new PendingTick(id, tick);
      if (pendingTicks.add(pending)) {
        vertx.setTimer(
            Duration.between(now, tick).toMillis() + 2,
            timer -> {
              pendingTicks.remove(pending);
              sync(live);
            });
      }
    }
  }

  private boolean isScheduled(long id) {
    return channels.inUse().stream().anyMatch(it -> it.id() == id && it.rules().schedule() != null);
  }

  /** This replica's state for the channel, updated to its latest rules. A 409 unless scheduled. */
  LiveChannel liveChannel(Channel channel) {
    requireSchedule(channel);
    return liveChannels.computeIfAbsent(channel.id(), id -> open(channel)).update(channel);
  }

  /** Throws a 409 unless the channel is scheduled. */
  public static void requireSchedule(Channel channel) {
    if (channel.rules().schedule() == null) {
      throw new Problem(
          409,
          "not-scheduled",
          "This channel has no schedule. Draw from /quotes/next, or give the channel an \"every\".");
    }
  }

  Collection<LiveChannel> liveChannels() {
    return liveChannels.values();
  }

  /** Starts a sync. An outage is ignored, since the next scheduled run tries again. */
  private static void sync(LiveChannel live) {
    Uni.createFrom()
        .completionStage(live.sync())
        .onFailure(Problem.class)
        .recoverWithNull()
        .subscribe()
        .with(done -> {}, failure -> LOG.error("A scheduled channel failed to advance", failure));
  }
}
