package dev.quotidian.live;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.quotidian.channel.Channel;
import dev.quotidian.channel.Schedule;
import dev.quotidian.draw.ledger.Micros;
import dev.quotidian.draw.model.Showing;
import dev.quotidian.web.security.Caller;
import io.smallrye.mutiny.Uni;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpServerRequest;
import java.time.Clock;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** One scheduled channel's state on this replica: its current showing and its subscribers. */
final class LiveChannel {
  private static final String EMPTY_EVENT = "event: empty\ndata: {}\n\n";

  /** More than can come between two of the webhooks' polls. */
  private static final int KEPT_SHOWINGS = 20;

  final Subscribers subscribers = new Subscribers();
  final MissedTicks missedTicks = new MissedTicks();

  private final Ticker ticker;
  private final ObjectMapper json;
  private final Clock clock;
  private final Deque<Showing> recent = new ArrayDeque<>();

  private Channel channel;
  private @Nullable Showing showing;
  private boolean synced;
  private boolean syncing;
  private @Nullable CompletableFuture<Void> nextSync;

  LiveChannel(Channel channel, Ticker ticker, ObjectMapper json, Clock clock) {
    this.channel = channel;
    this.ticker = ticker;
    this.json = json;
    this.clock = clock;
  }

  synchronized LiveChannel update(Channel latest) {
    if (!Objects.equals(channel.rules().schedule(), latest.rules().schedule())) {
      missedTicks.restart();
    }
    channel = latest;
    return this;
  }

  synchronized Channel channel() {
    return channel;
  }

  synchronized Schedule schedule() {
    return Objects.requireNonNull(channel.rules().schedule());
  }

  synchronized Optional<Showing> showing() {
    recheck();
    return Optional.ofNullable(showing);
  }

  /** The showings that this replica has had lately, however briefly, oldest first. */
  synchronized List<Showing> recent() {
    return List.copyOf(recent);
  }

  /** Whether this replica has ever learnt what the channel shows, even if that is nothing. */
  synchronized boolean hasSynced() {
    return synced;
  }

  /** Sends the client the current showing, and then each new one: none twice or out of order. */
  synchronized void subscribe(HttpServerRequest request, Caller caller, boolean wantsEmpty) {
    recheck();
    if (showing != null) {
      var unused = request.response().write(frame(showing));
    } else if (wantsEmpty) {
      var unused = request.response().write(EMPTY_EVENT);
    }
    subscribers.add(request, caller, wantsEmpty);
  }

  /**
   * Reads the current showing from the ledger, drawing one if a tick is due, and sends any change
   * to the subscribers. Syncs run one at a time, and all callers that arrive during a sync share
   * the next.
   */
  synchronized CompletableFuture<Void> sync() {
    CompletableFuture<Void> sync = nextSync == null ? new CompletableFuture<>() : nextSync;
    nextSync = sync;
    if (syncing) {
      recheck(); // The store may be hanging.
    } else {
      runNextSync();
    }
    return sync.copy();
  }

  private synchronized void runNextSync() {
    CompletableFuture<Void> sync = nextSync;
    nextSync = null;
    syncing = sync != null;
    if (sync != null) {
      Channel latest = channel;
      Schedule schedule = schedule();
      Showing previous = showing;
      Instant askedAt = clock.instant();
      Uni.createFrom()
          .deferred(() -> ticker.currentShowing(latest, schedule, previous))
          .invoke(this::finishSync)
          .invoke(current -> missedTicks.observe(schedule, askedAt, current.orElse(null)))
          .onFailure()
          .invoke(this::recheck)
          .replaceWithVoid()
          .onTermination()
          .invoke(this::runNextSync)
          .subscribe()
          .with(sync::complete, sync::completeExceptionally);
    }
  }

  private synchronized void finishSync(Optional<Showing> current) {
    synced = true;
    show(current.orElse(null));
  }

  /** Drops the showing if its quote has been blocked or deleted, without waiting for the store. */
  private synchronized void recheck() {
    show(showing);
  }

  private synchronized void show(@Nullable Showing found) {
    Showing current = found == null ? null : ticker.recheck(found);
    if (current != null && (showing == null || !looksTheSame(current, showing))) {
      subscribers.send(frame(current));
      recent.addLast(current);
      if (recent.size() > KEPT_SHOWINGS) {
        recent.removeFirst();
      }
    } else if (current == null && showing != null) {
      subscribers.sendEmpty(Buffer.buffer(EMPTY_EVENT));
    }
    showing = current;
  }

  /**
   * Compares the quote's content too, so that an edit is sent. Otherwise a daily widget would show
   * a typo until midnight.
   */
  private static boolean looksTheSame(Showing a, Showing b) {
    return a.shownAt().equals(b.shownAt())
        && a.quote().text().equals(b.quote().text())
        && Objects.equals(a.quote().author(), b.quote().author())
        && Objects.equals(a.quote().source(), b.quote().source());
  }

  /** Encodes the showing as a server-sent event. */
  private Buffer frame(Showing shown) {
    try {
      String data = json.writeValueAsString(LiveEvent.of(shown, schedule(), clock.instant()));
      return Buffer.buffer("id: " + Micros.of(shown.shownAt()) + "\ndata: " + data + "\n\n");
    } catch (JsonProcessingException e) {
      throw new IllegalStateException(e);
    }
  }
}
