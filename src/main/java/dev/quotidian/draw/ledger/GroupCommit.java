package dev.quotidian.draw.ledger;

import dev.quotidian.web.Problem;
import io.smallrye.mutiny.Uni;
import io.smallrye.mutiny.subscription.UniEmitter;
import io.vertx.core.Context;
import io.vertx.core.Vertx;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/**
 * Lets concurrent claims share one durable write. A claim never waits for company: the next batch
 * is whatever arrived while the last was being written.
 */
public final class GroupCommit {
  private static final int LARGEST_BATCH = 512;

  /** More than a healthy store clears within a draw's deadline. */
  private static final int MOST_WAITING = 20_000;

  private static final class Waiter {
    final Claim claim;
    final UniEmitter<? super Boolean> emitter;
    final @Nullable Context context = Vertx.currentContext();
    volatile boolean gone;

    Waiter(Claim claim, UniEmitter<? super Boolean> emitter) {
      this.claim = claim;
      this.emitter = emitter;
    }

    /** Goes on where the request began, which leaves the store's thread free. */
    void resume(Runnable answer) {
      if (context == null) {
        answer.run();
      } else {
        context.runOnContext(unused -> answer.run());
      }
    }
  }

  private final Ledger ledger;
  private final Queue<Waiter> waiting = new ArrayDeque<>();
  private boolean writing;

  public GroupCommit(Ledger ledger) {
    this.ledger = ledger;
  }

  /** Whether the ledger took the claim. */
  public Uni<Boolean> record(Claim claim) {
    return Uni.createFrom()
        .emitter(
            emitter -> {
              Waiter waiter = new Waiter(claim, emitter);
              emitter.onTermination(() -> waiter.gone = true);
              if (enqueueAndLead(waiter)) {
                writeNext();
              }
            });
  }

  private synchronized boolean enqueueAndLead(Waiter waiter) {
    if (waiting.size() >= MOST_WAITING) {
      throw Problem.unavailable("The ledger is not keeping up. Try again.", null);
    }
    waiting.add(waiter);
    boolean idle = !writing;
    writing = true;
    return idle;
  }

  /** Leaves out requests that have given up, so that they use up no quote. */
  private synchronized List<Waiter> takeBatch() {
    List<Waiter> batch = new ArrayList<>();
    while (batch.size() < LARGEST_BATCH && !waiting.isEmpty()) {
      Waiter waiter = waiting.remove();
      if (!waiter.gone) {
        batch.add(waiter);
      }
    }
    writing = !batch.isEmpty();
    return batch;
  }

  private void writeNext() {
    List<Waiter> batch = takeBatch();
    if (batch.isEmpty()) {
      return;
    }
    Uni.createFrom()
        .deferred(() -> ledger.record(batch.stream().map(waiter -> waiter.claim).toList()))
        .subscribe()
        .with(
            granted -> {
              writeNext();
              for (int i = 0; i < batch.size(); i++) {
                Waiter waiter = batch.get(i);
                boolean result = granted.get(i);
                waiter.resume(() -> waiter.emitter.complete(result));
              }
            },
            failure -> {
              writeNext();
              batch.forEach(waiter -> waiter.resume(() -> waiter.emitter.fail(failure)));
            });
  }
}
