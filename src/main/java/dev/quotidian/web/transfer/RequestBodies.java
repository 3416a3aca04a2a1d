package dev.quotidian.web.transfer;

import dev.quotidian.web.WebConfig;
import dev.quotidian.web.error.Problem;
import dev.quotidian.web.security.Caller;
import io.vertx.core.file.FileSystem;
import io.vertx.core.file.OpenOptions;
import io.vertx.core.http.HttpHeaders;
import io.vertx.core.http.HttpMethod;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.ext.web.RoutingContext;
import io.vertx.ext.web.handler.HttpException;
import io.vertx.ext.web.impl.RoutingContextInternal;
import jakarta.inject.Singleton;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import java.util.regex.Pattern;

/**
 * Receives each request's whole body before a resource runs: in memory, or as an {@link Upload}.
 * Quarkus would read it on a worker thread, and has one limit of size for all routes.
 */
@Singleton
public final class RequestBodies {
  /** A history is loaded with up to 10,000 texts at a time. */
  private static final Pattern HISTORY_PATH = Pattern.compile("/api/v1/channels/[^/]+/history");

  private static final long HISTORY_LIMIT = 16 << 20;
  private static final int SMALL_BODY = 16 << 10;
  private static final Pattern FORM = Pattern.compile("(?i)form-data|urlencoded");

  private record UploadRoute(String role, long limit, String advice) {}

  private final Map<String, UploadRoute> uploads;
  private final SlowClients slowClients;
  private final long limit;

  /** The bytes of the large bodies that have arrived and are not yet answered. */
  private final AtomicLong inWork = new AtomicLong();

  RequestBodies(WebConfig config, SlowClients slowClients) {
    this.slowClients = slowClients;
    this.limit = config.maxRequestSize().asLongValue();
    long imports = config.maxImportSize().asLongValue();
    String split = "Split it, or raise QUOTIDIAN_MAX_IMPORT_SIZE.";
    uploads =
        Map.of(
            "/api/v1/imports", new UploadRoute(Caller.EDIT, imports, split),
            "/admin/import", new UploadRoute(Caller.EDITOR, imports, split),
            "/admin/import/table", new UploadRoute(Caller.EDITOR, imports, split),
            "/api/v1/restore",
                new UploadRoute(
                    Caller.ADMIN,
                    config.maxRestoreSize().asLongValue(),
                    "Raise QUOTIDIAN_MAX_RESTORE_SIZE."));
  }

  private static boolean hasBody(HttpServerRequest request) {
    return request.headers().contains(HttpHeaders.CONTENT_LENGTH)
        || request.headers().contains(HttpHeaders.TRANSFER_ENCODING)
        || !(request.method().equals(HttpMethod.GET) || request.method().equals(HttpMethod.HEAD));
  }

  /**
   * Throws away the rest of a body that is refused. A client that is still sending would not see
   * the refusal if the connection were just closed, so it gets one timeout to finish.
   */
  public void discardIfRefused(RoutingContext context) {
    HttpServerRequest request = context.request();
    if (hasBody(request)) {
      context.addEndHandler(
          answered -> {
            if (answered.succeeded()
                && !context.data().containsKey(IncomingBody.RECEIVED)
                && !request.isEnded()) {
              slowClients.progress(request, 0, () -> IncomingBody.hangUp(request));
              request.handler(chunk -> {}).endHandler(end -> slowClients.done(request)).resume();
            }
          });
    }
  }

  /** Passes the request on once its body is there. */
  public void receive(String path, RoutingContext context) {
    HttpServerRequest request = context.request();
    UploadRoute upload = request.method().equals(HttpMethod.POST) ? uploads.get(path) : null;
    if (upload != null && path.startsWith("/api/")) {
      // The body is the file itself, so the Content-Type is ignored, even if it does not parse.
      request.headers().set(HttpHeaders.CONTENT_TYPE, "application/octet-stream");
    }
    if (upload != null
        && !FORM.matcher(String.valueOf(request.getHeader(HttpHeaders.CONTENT_TYPE))).find()) {
      toFile(upload, context);
    } else if (hasBody(request) && !request.isEnded()) {
      toMemory(path, context);
    } else {
      context.next();
    }
  }

  private void toMemory(String path, RoutingContext context) {
    long allowed =
        Caller.of(context).has(Caller.HISTORIES) && HISTORY_PATH.matcher(path).matches()
            ? Math.max(limit, HISTORY_LIMIT)
            : limit;
    new IncomingBody(context, slowClients, allowed, () -> new HttpException(413))
        .readWhole()
        .onFailure(context::fail)
        .onSuccess(
            body -> {
              ((RoutingContextInternal) context).setBody(body);
              admit(body.length(), context);
            });
  }

  /** A parsed body takes many times its size, so only so many large ones are worked on at once. */
  private void admit(int size, RoutingContext context) {
    if (size > SMALL_BODY) {
      context.addEndHandler(end -> inWork.addAndGet(-size));
      if (inWork.getAndAdd(size) > Runtime.getRuntime().maxMemory() / 64) {
        context.fail(
            Problem.unavailable("Too many large requests are under way. Try again.", null));
        return;
      }
    }
    context.next();
  }

  private void toFile(UploadRoute route, RoutingContext context) {
    if (!Caller.of(context).has(route.role)) {
      // The resource refuses it, unread.
      context.next();
      return;
    }
    String tooLarge =
        "The file is over the limit of %s bytes. %s".formatted(route.limit, route.advice);
    IncomingBody body =
        new IncomingBody(
            context, slowClients, route.limit, () -> new Problem(413, "too-large", tooLarge));
    FileSystem disk = context.vertx().fileSystem();
    disk.createTempFile("quotidian-upload-", null)
        .compose(
            name -> {
              context.put(Upload.KEY, new Upload(Path.of(name)));
              context.addEndHandler(end -> deleteUnlessTaken(context));
              return disk.open(name, new OpenOptions());
            })
        .compose(body::readInto)
        .onSuccess(end -> context.next())
        .onFailure(
            failure -> {
              deleteUnlessTaken(context);
              context.fail(
                  failure instanceof Problem
                      ? failure
                      : Problem.unavailable(
                          "The file could not be written to the server's temporary folder. Make room there.",
                          failure));
            });
  }

  private static void deleteUnlessTaken(RoutingContext context) {
    Upload upload = context.remove(Upload.KEY);
    if (upload != null) {
      var unused = context.vertx().fileSystem().delete(upload.path().toString());
    }
  }
}
