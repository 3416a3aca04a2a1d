package dev.quotidian.draw;

import dev.quotidian.catalog.CatalogView;
import dev.quotidian.channel.Channel;
import dev.quotidian.draw.filters.Filters;
import dev.quotidian.draw.ledger.Ledger;
import dev.quotidian.draw.ledger.Micros;
import dev.quotidian.web.Problem;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.concurrent.atomic.AtomicReference;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/**
 * Shows quotes under a channel's rules, each at most once: a draw that fails with a 503 may have
 * used one up.
 */
@Singleton
public class Draws {
  private final Draw.Means means;
  private final Viewers viewers;
  private final DrawStats stats;
  private final Duration timeout;

  public Draws(
      CatalogView catalog,
      Ledger ledger,
      Filters filters,
      Viewers viewers,
      DrawStats stats,
      DrawConfig config,
      Clock clock,
      RandomGenerator random) {
    Pools pools = new Pools(catalog);
    means =
        new Draw.Means(
            catalog,
            pools,
            filters,
            new Recorder(ledger, catalog, clock),
            new LongestWait(ledger, catalog, clock),
            new LastResort(ledger, catalog, pools, clock, random),
            ledger,
            clock,
            random);
    this.viewers = viewers;
    this.stats = stats;
    timeout = config.drawTimeout();
  }

  public Uni<Outcome> next(Target target) {
    return next(Uni.createFrom().item(target));
  }

  /** Finding the target counts against the draw's deadline. */
  Uni<Outcome> next(Uni<Target> target) {
    return draw(target, Turn.PULLED);
  }

  /**
   * Answers a scheduled channel's tick. However many replicas try, one quote is used up, and each
   * of them is given that one.
   *
   * @param after when the channel last showed a quote
   */
  public Uni<Outcome> tick(Channel channel, Instant tick, Instant after) {
    return draw(shared(channel), new Turn(Micros.of(tick), Micros.of(after)));
  }

  /** Moves a scheduled channel on between its ticks. */
  public Uni<Outcome> advance(Channel channel, Instant after) {
    return draw(shared(channel), new Turn(0, Micros.of(after)));
  }

  private static Uni<Target> shared(Channel channel) {
    return Uni.createFrom().item(Target.shared(channel));
  }

  private Uni<Outcome> draw(Uni<Target> finding, Turn turn) {
    AtomicReference<@Nullable Draw> begun = new AtomicReference<>();
    return finding
        .chain(
            target -> {
              means.catalog().requireLoaded();
              Draw draw = new Draw(means, target, turn);
              begun.set(draw);
              return viewers.knows(target.history()) ? draw.run() : admit(target).chain(draw::run);
            })
        .ifNoItem()
        .after(timeout)
        .failWith(Problem::late)
        .onItemOrFailure()
        .invoke((outcome, failure) -> finish(begun.getAndSet(null), outcome));
  }

  private Uni<Void> admit(Target target) {
    return viewers
        .admit(target.history())
        .chain(
            newcomer ->
                newcomer
                    ? means.filters().startEmpty(target.channel(), target.history())
                    : Uni.createFrom().voidItem());
  }

  private void finish(@Nullable Draw draw, @Nullable Outcome outcome) {
    if (draw == null) {
      return;
    }
    Target target = draw.target();
    stats.record(target.channel(), outcome, draw.effort());
    if (outcome == null && draw.hasMarked()) {
      // Or an outage of the ledger would fill the filters with quotes that nobody saw.
      means.filters().drop(target.history()).subscribe().with(dropped -> {});
    }
  }
}
