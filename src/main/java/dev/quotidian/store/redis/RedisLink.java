package dev.quotidian.store.redis;

import dev.quotidian.draw.filters.FilterStore.Unreachable;
import io.smallrye.mutiny.Uni;
import io.vertx.core.Future;
import io.vertx.core.Vertx;
import io.vertx.redis.client.Redis;
import io.vertx.redis.client.Request;
import io.vertx.redis.client.Response;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import org.jboss.logging.Logger;

/**
 * Talks to Redis, and leaves it alone while it is down or slow: a draw is better off without its
 * filters than waiting for them. One call in a while finds out whether it is back.
 */
public final class RedisLink {
  private static final Logger LOG = Logger.getLogger(RedisLink.class);

  private static final long REST_NANOS = Duration.ofMillis(500).toNanos();

  private final Redis redis;
  private final Vertx vertx;
  private final Duration patience;
  private final AtomicBoolean down = new AtomicBoolean();
  private final AtomicLong nextTrial = new AtomicLong();

  public RedisLink(Redis redis, Vertx vertx, Duration patience) {
    this.patience = patience;
    this.redis = redis;
    this.vertx = vertx;
  }

  /** The answer, which may be null; fails with {@link Unreachable} for any error or delay. */
  Uni<Response> send(Request request) {
    return call(client -> client.send(request));
  }

  Uni<Response> call(Function<Redis, Future<Response>> exchange) {
    return Uni.createFrom()
        .emitter(
            emitter -> {
              if (down.get() && !takeTrial()) {
                emitter.fail(new Unreachable());
                return;
              }
              long timer =
                  vertx.setTimer(
                      patience.toMillis(),
                      unused -> {
                        fell("no answer in " + patience.toMillis() + " ms");
                        emitter.fail(new Unreachable());
                      });
              exchange
                  .apply(redis)
                  .onComplete(
                      result -> {
                        if (!vertx.cancelTimer(timer)) {
                          return;
                        }
                        if (result.succeeded()) {
                          rose();
                          emitter.complete(result.result());
                        } else {
                          fell(String.valueOf(result.cause().getMessage()));
                          emitter.fail(new Unreachable());
                        }
                      });
            });
  }

  private boolean takeTrial() {
    long now = System.nanoTime();
    long due = nextTrial.get();
    return now - due >= 0 && nextTrial.compareAndSet(due, now + REST_NANOS);
  }

  private void fell(String cause) {
    if (!down.get()) {
      // The first trial comes at once: one late answer is more often our own pause than Redis's.
      nextTrial.set(System.nanoTime());
      if (down.compareAndSet(false, true)) {
        LOG.warnf("Drawing without filters, since Redis failed: %s", cause);
      }
    }
  }

  private void rose() {
    if (down.get() && down.compareAndSet(true, false)) {
      LOG.info("Redis answers again");
    }
  }
}
