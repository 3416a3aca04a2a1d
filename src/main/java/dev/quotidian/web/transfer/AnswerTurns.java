package dev.quotidian.web.transfer;

import io.quarkus.runtime.StartupEvent;
import io.smallrye.mutiny.Uni;
import io.vertx.core.Context;
import io.vertx.core.Vertx;
import io.vertx.core.http.HttpServerResponse;
import jakarta.enterprise.event.Observes;
import jakarta.ws.rs.container.DynamicFeature;
import jakarta.ws.rs.container.ResourceInfo;
import jakarta.ws.rs.core.FeatureContext;
import jakarta.ws.rs.core.StreamingOutput;
import jakarta.ws.rs.ext.Provider;
import jakarta.ws.rs.ext.WriterInterceptor;
import jakarta.ws.rs.ext.WriterInterceptorContext;
import java.io.IOException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import org.jboss.resteasy.reactive.server.core.CurrentRequestManager;

/**
 * Lets only a few workers write out an answer at a time. Answers are held whole, so two hundred
 * workers at once could fill the memory before {@link SlowClients} saw any of them.
 */
@Provider
public final class AnswerTurns implements DynamicFeature {
  /** A list can be 20 MB, and takes several times that while it is written. */
  private static final long HEAP_PER_TURN = 256 << 20;

  private static final int SMALL_ANSWER = 16 << 10;

  private final TurnTaker turnTaker = new TurnTaker();

  /** At start-up, since a native image makes this object while it is built, in another heap. */
  void sizeToHeap(@Observes StartupEvent start) {
    long turns = Runtime.getRuntime().maxMemory() / HEAP_PER_TURN;
    turnTaker.turns.release((int) Math.max(0, turns - 1));
  }

  @Override
  public void configure(ResourceInfo resource, FeatureContext context) {
    // The other routes answer on an event loop, which writes one answer at a time anyway.
    if (resource.getResourceMethod().getReturnType() != Uni.class) {
      context.register(turnTaker);
    }
  }

  private static final class TurnTaker implements WriterInterceptor {
    private final Semaphore turns = new Semaphore(1, true);

    @Override
    public void aroundWriteTo(WriterInterceptorContext answer) throws IOException {
      if (Context.isOnEventLoopThread() || answer.getEntity() instanceof StreamingOutput) {
        answer.proceed();
        return;
      }
      HttpServerResponse response =
          CurrentRequestManager.get().serverRequest().unwrap(HttpServerResponse.class);
      turns.acquireUninterruptibly();
      try {
        answer.proceed();
        if (response.bytesWritten() > SMALL_ANSWER) {
          awaitEventLoop();
        }
      } finally {
        turns.release();
      }
    }

    /** An answer waits, uncounted, in the event loop's queue until the loop gets to it. */
    private static void awaitEventLoop() {
      Context context = Vertx.currentContext();
      if (context != null && context.isEventLoopContext()) {
        CompletableFuture<Boolean> caughtUp = new CompletableFuture<>();
        context.runOnContext(now -> caughtUp.complete(true));
        caughtUp.completeOnTimeout(false, 10, TimeUnit.SECONDS).join();
      }
    }
  }
}
