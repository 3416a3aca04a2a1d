package dev.quotidian.webhook;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.quotidian.catalog.CatalogView;
import dev.quotidian.catalog.model.Quote;
import dev.quotidian.channel.Channel;
import dev.quotidian.channel.Channels;
import dev.quotidian.draw.Histories;
import dev.quotidian.draw.ledger.History;
import dev.quotidian.draw.ledger.Ledger;
import dev.quotidian.draw.ledger.LedgerEntry;
import dev.quotidian.draw.model.Showing;
import dev.quotidian.live.Broadcast;
import dev.quotidian.web.error.Problem;
import io.quarkus.runtime.StartupEvent;
import io.quarkus.scheduler.Scheduled;
import io.smallrye.mutiny.Uni;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.jboss.logging.Logger;

/**
 * Queues each new showing for its channel's webhooks, and posts what is due.
 *
 * <p>Every replica does both. A showing is queued once because its id follows from its time, and is
 * posted once because a replica first stores a hold on the hook. If that replica dies, the hold
 * runs out and another posts it again.
 */
@Singleton
class Dispatcher {
  private static final Logger LOG = Logger.getLogger(Dispatcher.class);
  private static final long HOLD_MILLIS = WebhookClient.TIMEOUT.multipliedBy(2).toMillis();

  private final Channels channels;
  private final Broadcast broadcast;
  private final Ledger ledger;
  private final Histories histories;
  private final CatalogView catalog;
  private final HookStore store;
  private final WebhookClient client;
  private final ObjectMapper json;
  private final Clock clock;
  private final Set<Long> polling = ConcurrentHashMap.newKeySet();

  Dispatcher(
      Channels channels,
      Broadcast broadcast,
      Ledger ledger,
      Histories histories,
      CatalogView catalog,
      HookStore store,
      WebhookClient client,
      ObjectMapper json,
      Clock clock) {
    this.channels = channels;
    this.broadcast = broadcast;
    this.ledger = ledger;
    this.histories = histories;
    this.catalog = catalog;
    this.store = store;
    this.client = client;
    this.json = json;
    this.clock = clock;
  }

  /** An advance is queued before it is answered, since the next may replace it before any poll. */
  void followAdvances(@Observes StartupEvent start) {
    broadcast.afterAdvance(
        (channel, showing) ->
            queue(channel, List.of(showing)).onFailure(Problem.class).recoverWithNull());
  }

  @Scheduled(every = "1s")
  void pollAll() {
    List<Channel> scheduled =
        channels.inUse().stream().filter(it -> it.rules().schedule() != null).toList();
    store.retain(scheduled);
    for (Channel channel : scheduled) {
      if (polling.add(channel.id())) {
        start(poll(channel).onTermination().invoke(() -> polling.remove(channel.id())));
      }
    }
  }

  private Uni<Void> poll(Channel channel) {
    return store
        .latest(channel)
        .chain(
            hooks ->
                hooks.isEmpty()
                    ? Uni.createFrom().voidItem()
                    : recentShowings(channel).chain(showings -> queue(channel, showings)));
  }

  /** The ledger's ticks include those that a replica drew just before it died. */
  private Uni<List<Showing>> recentShowings(Channel channel) {
    catalog.requireLoaded();
    Uni<List<LedgerEntry>> entries =
        channel.rules().calendar() == null
            ? ledger.latest(History.shared(channel), Hook.KEPT_DELIVERIES)
            : Uni.createFrom().item(List.of());
    return entries.map(
        latest ->
            Stream.concat(
                    latest.stream()
                        .filter(entry -> entry.tick() > 0)
                        .flatMap(entry -> histories.of(channel, entry).stream()),
                    broadcast.recentlySeen(channel).stream())
                .sorted(Comparator.comparing(Showing::shownAt))
                .toList());
  }

  /** Completes once the showings are stored, and waits for no receiver. */
  private Uni<Void> queue(Channel channel, List<Showing> showings) {
    return store
        .getAndUpdate(channel, hooks -> hooks.stream().map(hook -> hook.queue(showings)).toList())
        .invoke(() -> store.cached(channel).forEach(hook -> postNext(channel, hook.id())))
        .replaceWithVoid();
  }

  /** Starts on the hook's oldest due delivery, if there is one, and then goes on to the next. */
  private void postNext(Channel channel, String id) {
    long now = clock.millis();
    if (HookStore.find(store.cached(channel), id).flatMap(hook -> next(hook, now)).isEmpty()) {
      return;
    }
    start(
        store
            .getAndUpdate(
                channel,
                id,
                hook -> next(hook, now).isEmpty() ? hook : hook.hold(clock.millis() + HOLD_MILLIS))
            .chain(
                before ->
                    before
                        .flatMap(hook -> next(hook, now).map(due -> attempt(channel, hook, due)))
                        .map(attempt -> attempt.invoke(() -> postNext(channel, id)))
                        .orElseGet(() -> Uni.createFrom().nullItem())));
  }

  /** A quote that this replica has yet to learn of is left for later, or for another. */
  private Optional<Delivery> next(Hook hook, long now) {
    return hook.due(now).filter(it -> catalog.findEvenDeleted(it.quote()) != null).findFirst();
  }

  private Uni<Optional<Hook>> attempt(Channel channel, Hook hook, Delivery delivery) {
    catalog.requireLoaded();
    Quote quote = catalog.findSuccessor(delivery.quote());
    if (quote == null) {
      return store.getAndUpdate(channel, hook.id(), it -> it.with(delivery.withdrawn()).hold(0));
    }
    return client
        .post(hook, delivery.id(), hook.format().body(delivery.showing(quote, channel), json))
        .chain(
            result ->
                Uni.createFrom()
                    .deferred(
                        () ->
                            store.getAndUpdate(
                                channel,
                                hook.id(),
                                it -> it.after(delivery, result, clock.millis())))
                    // Unless this is stored while the hold lasts, the post is sent again.
                    .onFailure(Problem.class)
                    .retry()
                    .withBackOff(Duration.ofMillis(200), Duration.ofSeconds(1))
                    .atMost(8));
  }

  /** An outage is ignored, since the next poll tries again. */
  private static void start(Uni<?> work) {
    work.subscribe()
        .with(
            done -> {},
            failure -> {
              if (!(failure instanceof Problem)) {
                LOG.error("Posting to a webhook failed", failure);
              }
            });
  }
}
