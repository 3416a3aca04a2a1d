package dev.quotidian.store.redis;

import dev.quotidian.draw.filters.FilterStore.Unreachable;
import io.smallrye.mutiny.Uni;
import io.vertx.core.Future;
import io.vertx.core.Vertx;
import io.vertx.redis.client.Redis;
import io.vertx.redis.client.Request;
import io.vertx.redis.client.Response;
import java.time.Duration;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jboss.logging.Logger;

/**
 * Talks to Redis, and leaves it alone while it is down or slow: a draw is better off without its
 * filters than waiting for them. One call in a while finds out whether it is back.
 */
public final class RedisLink {
  private static final Logger LOG = Logger.getLogger(RedisLink.class);

  private static final long REST_NANOS = Duration.ofMillis(500).toNanos();

  /** An outage this long may be the client's own: see {@link RedisClients}. */
  private static final long RENEWAL_NANOS = Duration.ofSeconds(3).toNanos();

  /** A Redis that is out of memory fails some calls and not others, many times a second. */
  private static final long WARNING_GAP_NANOS = Duration.ofSeconds(30).toNanos();

  private final UnaryOperator<Redis> renewal;
  private final Vertx vertx;
  private final Duration patience;
  private final AtomicLong nextTrial = new AtomicLong();
  private volatile Redis redis;
  private volatile boolean down;
  private long nextRenewal;
  private long nextWarning = System.nanoTime();
  private boolean warned;

  /** With a client that is never replaced. */
  public RedisLink(Redis redis, Vertx vertx, Duration patience) {
    this(redis, UnaryOperator.identity(), vertx, patience);
  }

  public RedisLink(Redis redis, UnaryOperator<Redis> renewal, Vertx vertx, Duration patience) {
    this.renewal = renewal;
    this.patience = patience;
    this.redis = redis;
    this.vertx = vertx;
  }

  /** The answer, which may be null; fails with {@link Unreachable} for any error or delay. */
  Uni<Response> send(Request request) {
    return call(client -> client.send(request));
  }

  <T> Uni<T> call(Function<Redis, Future<T>> exchange) {
    return Uni.createFrom()
        .emitter(
            emitter -> {
              if (down && !takeTrial()) {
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
                          fell(describe(result.cause()));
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

  private synchronized void fell(String cause) {
    long now = System.nanoTime();
    if (!down) {
      // The first trial comes at once: one late answer is more often our own pause than Redis's.
      nextTrial.set(now);
      nextRenewal = now + RENEWAL_NANOS;
      down = true;
    } else if (now - nextRenewal >= 0) {
      nextRenewal = now + RENEWAL_NANOS;
      redis = renewal.apply(redis);
    }
    if (!warned && now - nextWarning >= 0) {
      warned = true;
      nextWarning = now + WARNING_GAP_NANOS;
      LOG.warnf("Drawing without filters, since Redis failed: %s", cause);
    }
  }

  private void rose() {
    if (down) {
      synchronized (this) {
        down = false;
        if (warned) {
          warned = false;
          LOG.info("Redis answers again");
        }
      }
    }
  }

  private static String describe(Throwable failure) {
    String message = Objects.requireNonNullElse(failure.getMessage(), failure.toString());
    return message.startsWith("MOVED")
        ? message + ". It is a Cluster: set QUARKUS_REDIS_CLIENT_TYPE=cluster."
        : message;
  }
}
