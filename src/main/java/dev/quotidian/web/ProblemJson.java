package dev.quotidian.web;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.netty.handler.codec.http.HttpResponseStatus;
import io.vertx.core.http.HttpHeaders;
import io.vertx.core.http.HttpServerResponse;
import jakarta.inject.Singleton;
import jakarta.ws.rs.core.Response;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** Writes a {@link Problem} as RFC 9457 asks, from a resource or from a filter before it. */
@Singleton
class ProblemJson {
  private static final String MEDIA_TYPE = "application/problem+json";

  private final ObjectMapper json;

  ProblemJson(ObjectMapper json) {
    this.json = json;
  }

  Response.ResponseBuilder response(Problem problem) {
    return Response.status(problem.status())
        .type(MEDIA_TYPE)
        .header("Cache-Control", "no-store")
        .header("Retry-After", retryAfter(problem))
        .entity(body(problem));
  }

  void send(Problem problem, HttpServerResponse response) {
    String retryAfter = retryAfter(problem);
    if (retryAfter != null) {
      response.putHeader(HttpHeaders.RETRY_AFTER, retryAfter);
    }
    response
        .setStatusCode(problem.status())
        .putHeader(HttpHeaders.CONTENT_TYPE, MEDIA_TYPE)
        .putHeader(HttpHeaders.CACHE_CONTROL, "no-store")
        .end(body(problem));
  }

  private String body(Problem problem) {
    ObjectNode body =
        json.createObjectNode()
            .put("type", "about:blank")
            .put("title", HttpResponseStatus.valueOf(problem.status()).reasonPhrase())
            .put("status", problem.status())
            .put("code", problem.code())
            .put("detail", problem.detail());
    Record extension = problem.extension();
    if (extension != null) {
      ObjectNode fields = json.valueToTree(extension);
      body.setAll(fields);
    }
    return body.toString();
  }

  /** Whole seconds, rounded up so that a client that obeys is never early. */
  private static @Nullable String retryAfter(Problem problem) {
    Duration wait = problem.retryAfter();
    return wait == null
        ? null
        : Long.toString(Math.max(1, wait.plusNanos(999_999_999).toSeconds()));
  }
}
