package dev.quotidian.web.transfer;

import dev.quotidian.web.error.Problem;
import io.smallrye.mutiny.Uni;
import io.smallrye.mutiny.unchecked.Unchecked;
import io.vertx.core.Context;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpHeaders;
import io.vertx.core.http.HttpMethod;
import io.vertx.core.http.HttpServerResponse;
import io.vertx.ext.web.RoutingContext;
import jakarta.inject.Singleton;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.concurrent.Semaphore;

/**
 * Sends files that are too large to hold in memory. A worker writes a chunk, and the next is begun
 * only when the client has taken it, so no thread waits for a client.
 */
@Singleton
public final class Downloads {
  private static final int CHUNK_BYTES = 1 << 16;

  /** An allowance for a chunk, a page of rows and a compressor. */
  private static final int HELD_BYTES = 1 << 20;

  private static final Parts RELEASED = () -> false;

  /** Begins a file on a stream, or throws a {@link Problem}. */
  public interface FileWriter {
    Parts open(OutputStream out) throws IOException;
  }

  private final SlowClients slowClients;

  /** Twice as many as {@link SlowClients} lets wait, so that stalled ones never take them all. */
  private final Semaphore slots =
      new Semaphore((int) (Runtime.getRuntime().maxMemory() / 4 / HELD_BYTES));

  Downloads(SlowClients slowClients) {
    this.slowClients = slowClients;
  }

  /** Answers the request with the file, and completes when the answer has ended in any way. */
  public Uni<Void> send(RoutingContext http, String type, String fileName, FileWriter file) {
    // Deferred, since only a subscription gives its slot back.
    return Uni.createFrom().deferred(() -> sendInSlot(http, type, fileName, file));
  }

  private Uni<Void> sendInSlot(RoutingContext http, String type, String fileName, FileWriter file) {
    if (!slots.tryAcquire()) {
      throw Problem.unavailable("Too many downloads are under way. Try again.", null);
    }
    return Uni.createFrom()
        .item(Unchecked.supplier(() -> new Download(http, type, fileName, file)))
        .chain(Download::send)
        .eventually(() -> slots.release());
  }

  private final class Download {
    private final RoutingContext http;
    private final HttpServerResponse response;
    private final Context context;
    private final String type;
    private final String fileName;
    private final ByteArrayOutputStream chunk = new ByteArrayOutputStream();
    private volatile Parts parts;

    Download(RoutingContext http, String type, String fileName, FileWriter file)
        throws IOException {
      this.http = http;
      this.response = http.response();
      this.context = http.vertx().getOrCreateContext();
      this.type = type;
      this.fileName = fileName;
      Parts all = file.open(chunk);
      this.parts = http.request().method().equals(HttpMethod.HEAD) ? () -> false : all;
    }

    Uni<Void> send() {
      return Uni.createFrom()
          .emitter(
              ended -> {
                ended.onTermination(this::release);
                // On the event loop, so that the answer can't end between these steps.
                context.runOnContext(
                    now -> {
                      if (response.closed()) {
                        ended.complete(null);
                      } else {
                        http.addEndHandler(end -> ended.complete(null));
                        sendRest();
                      }
                    });
              });
    }

    /** Its slot is free from now on, though it may wait long in the workers' queue. */
    private void release() {
      slowClients.done(this);
      parts = RELEASED;
    }

    private void sendRest() {
      if (response.closed()) {
        return;
      }
      slowClients.progress(
          this,
          HELD_BYTES,
          () -> context.runOnContext(now -> UnreadAnswers.cutOff(http.request())));
      context
          .executeBlocking(this::fillChunk, false)
          .onFailure(http::fail)
          .onSuccess(this::sendChunk);
    }

    /** Returns whether more is to come. */
    private boolean fillChunk() throws IOException {
      boolean more = true;
      while (more && chunk.size() < CHUNK_BYTES && !response.closed()) {
        more = parts.writeNext();
      }
      return more;
    }

    private void sendChunk(boolean more) {
      if (response.closed() || parts == RELEASED) {
        return;
      }
      // Not sooner, so that a failure in the first chunk is answered as an error.
      if (!response.headWritten()) {
        response
            .setChunked(true)
            .putHeader(HttpHeaders.CONTENT_TYPE, type)
            .putHeader(HttpHeaders.CONTENT_DISPOSITION, "attachment; filename=" + fileName)
            .putHeader(HttpHeaders.CACHE_CONTROL, "no-store");
      }
      Buffer bytes = Buffer.buffer(chunk.toByteArray());
      chunk.reset();
      if (more) {
        response.write(bytes).onSuccess(taken -> sendRest());
      } else {
        var unused = response.end(bytes);
      }
    }
  }
}
