package dev.quotidian.web.transfer;

import io.smallrye.mutiny.Uni;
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

/**
 * Sends files that are too large to hold in memory. A worker writes a chunk, and the next is begun
 * only when the client has taken it, so no thread waits for a client.
 */
@Singleton
public final class Downloads {
  private static final int CHUNK_BYTES = 1 << 16;

  /** An allowance for a chunk, a page of rows and a compressor. */
  private static final int HELD_BYTES = 1 << 20;

  /** Begins a file on a stream. */
  public interface FileWriter {
    Parts open(OutputStream out) throws IOException;
  }

  private final SlowClients slowClients;

  Downloads(SlowClients slowClients) {
    this.slowClients = slowClients;
  }

  /** Answers the request with the file, and completes when the answer has ended in any way. */
  public Uni<Void> send(RoutingContext http, String type, String fileName, FileWriter file)
      throws IOException {
    Download download = new Download(http, type, fileName, file);
    return Uni.createFrom()
        .emitter(
            ended -> {
              ended.onTermination(() -> slowClients.done(download));
              http.addEndHandler(end -> ended.complete(null));
              if (http.response().closed()) {
                ended.complete(null);
              } else {
                download.context.runOnContext(now -> download.sendRest());
              }
            });
  }

  private final class Download {
    private final RoutingContext http;
    private final HttpServerResponse response;
    private final Context context;
    private final String type;
    private final String fileName;
    private final ByteArrayOutputStream chunk = new ByteArrayOutputStream();
    private final Parts parts;

    Download(RoutingContext http, String type, String fileName, FileWriter file)
        throws IOException {
      this.http = http;
      this.response = http.response();
      this.context = http.vertx().getOrCreateContext();
      this.type = type;
      this.fileName = fileName;
      this.parts = http.request().method().equals(HttpMethod.HEAD) ? () -> false : file.open(chunk);
    }

    void sendRest() {
      if (response.closed()) {
        return;
      }
      slowClients.progress(this, HELD_BYTES, () -> IncomingBody.hangUp(http.request()));
      context
          .executeBlocking(this::fillChunk, false)
          .onFailure(http::fail)
          .onSuccess(this::sendChunk);
    }

    /** Returns whether more is to come. */
    private boolean fillChunk() throws IOException {
      boolean more = true;
      while (more && chunk.size() < CHUNK_BYTES) {
        more = parts.writeNext();
      }
      return more;
    }

    private void sendChunk(boolean more) {
      if (response.closed()) {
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
