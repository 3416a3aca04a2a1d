package dev.quotidian.web.error;

import dev.quotidian.web.WebConfig;
import io.quarkus.security.AuthenticationFailedException;
import io.quarkus.security.ForbiddenException;
import io.quarkus.security.UnauthorizedException;
import io.vertx.core.http.HttpClosedException;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.ext.web.RoutingContext;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.ws.rs.NotFoundException;
import jakarta.ws.rs.WebApplicationException;
import jakarta.ws.rs.core.Response;
import java.io.IOException;
import java.nio.channels.ClosedChannelException;
import java.time.Clock;
import java.time.Duration;
import java.util.UUID;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.atomic.AtomicLong;
import org.jboss.logging.Logger;
import org.jboss.resteasy.reactive.server.ServerExceptionMapper;
import org.jspecify.annotations.Nullable;

/**
 * Turns every failure into a {@link Problem} response, whether it happened in a resource or in a
 * handler that runs before routing.
 */
@ApplicationScoped
public class FailureMapper {
  private static final Logger LOG = Logger.getLogger(FailureMapper.class);
  private static final long OUTAGE_LOG_INTERVAL_MILLIS = Duration.ofSeconds(30).toMillis();

  private final ProblemJson json;
  private final Clock clock;
  private final long maxRequestSize;
  private final AtomicLong nextOutageLog = new AtomicLong();

  FailureMapper(ProblemJson json, Clock clock, WebConfig config) {
    this.json = json;
    this.clock = clock;
    this.maxRequestSize = config.maxRequestSize().asLongValue();
  }

  // Quarkus has its own mappers for the specific types here. Unless they are listed, those mappers
  // take precedence over a mapper for Throwable.
  @ServerExceptionMapper({
    Throwable.class,
    WebApplicationException.class,
    NotFoundException.class,
    UnauthorizedException.class,
    ForbiddenException.class
  })
  Response map(Throwable failure, RoutingContext context) {
    RouteLabel.findIfPostponed(context);
    return json.response(toProblem(failure, context));
  }

  /** Answers a request that failed outside a resource. */
  public void respond(RoutingContext context) {
    RouteLabel.findIfPostponed(context);
    Throwable failure = context.failure();
    if (context.response().closed()) {
      return;
    }
    if (context.response().headWritten() && isHangUp(failure)) {
      context.response().reset();
      return;
    }
    int status = context.statusCode();
    Problem problem =
        failure == null || (status / 100 == 4 && !(failure instanceof Problem))
            ? ofStatus(status, context)
            : toProblem(failure, context);
    if (context.response().headWritten()) {
      // The status is already sent. Reset the connection, or the client would take the partial
      // response for a complete one.
      context.response().reset();
    } else {
      json.send(problem, context.response());
    }
  }

  /**
   * A client that leaves while a file is being sent causes an exception with no type of its own.
   */
  private static boolean isHangUp(@Nullable Throwable failure) {
    return failure instanceof IOException
        && String.valueOf(failure.getMessage()).matches(".*(Broken pipe|reset by peer).*");
  }

  private Problem toProblem(Throwable failure, RoutingContext context) {
    HttpServerRequest request = context.request();
    for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
      if (cause instanceof Problem problem) {
        logOutage(problem);
        return problem;
      } else if (cause instanceof UnauthorizedException
          || cause instanceof AuthenticationFailedException) {
        return ofStatus(401, context);
      } else if (cause instanceof ForbiddenException) {
        return ofStatus(403, context);
      } else if (cause instanceof WebApplicationException refusal
          && refusal.getResponse().getStatus() < 500) {
        return ofStatus(refusal.getResponse().getStatus(), context);
      } else if (cause instanceof RejectedExecutionException) {
        return Problem.unavailable("The service is overloaded or stopping. Try again.", cause);
      } else if (cause instanceof HttpClosedException
          || cause instanceof ClosedChannelException
          || (cause instanceof IOException && context.response().closed())) {
        return ofStatus(400, context);
      }
    }
    UUID id = UUID.randomUUID();
    // Log only the path. The query may hold a viewer's name, which is a secret.
    LOG.errorf(failure, "%s %s failed, error %s", request.method(), request.path(), id);
    return new Problem(500, "internal", "Quotidian failed. Its log has the cause, as error " + id);
  }

  private Problem ofStatus(int status, RoutingContext context) {
    HttpServerRequest request = context.request();
    return switch (status) {
      case 401 ->
          new Problem(
                  status,
                  "unauthorized",
                  "Sign in with HTTP Basic, or send a valid token as Authorization: Bearer.")
              .withMessage("You are not signed in. Sign in from another tab, then try again.");
      case 403 ->
          new Problem(status, "forbidden", "Your role or your token's scopes don't allow this.")
              .withMessage("Your account may not do that.");
      case 404 ->
          new Problem(
                  status,
                  "not-found",
                  "Nothing is at " + request.path() + ". /q/openapi lists the routes.")
              .withMessage("There is no such page.");
      case 405 -> {
        String allowed = AllowedMethods.at(context.normalizedPath());
        context.response().putHeader("Allow", allowed);
        yield new Problem(
            status,
            "method-not-allowed",
            "%s does not take %s. It takes %s."
                .formatted(request.path(), request.method(), allowed));
      }
      case 406 ->
          new Problem(
              status,
              "not-acceptable",
              "This route has no answer of a type in the Accept header. Leave the header out.");
      case 413 ->
          new Problem(
                  status,
                  "too-large",
                  "The body is over %d bytes. Send less, or raise QUOTIDIAN_MAX_REQUEST_SIZE."
                      .formatted(maxRequestSize))
              .withMessage("That is too much to send at once. Shorten it, and try again.");
      case 415 ->
          new Problem(
              status,
              "unsupported-media-type",
              "This route cannot read that Content-Type. Send JSON as application/json.");
      default ->
          new Problem(status, "malformed", "The request is malformed. Check its headers and body.")
              .withMessage("The server could not read that. It may be too long.");
    };
  }

  /** Logs a 503 at most once per interval, since an outage fails every request for one reason. */
  private void logOutage(Problem problem) {
    if (problem.status() != 503) {
      return;
    }
    long now = clock.millis();
    long next = nextOutageLog.get();
    if (now >= next && nextOutageLog.compareAndSet(next, now + OUTAGE_LOG_INTERVAL_MILLIS)) {
      Throwable cause = problem.getCause();
      LOG.warnf("Answering 503: %s%s", problem.detail(), cause == null ? "" : " (" + cause + ")");
    }
  }
}
