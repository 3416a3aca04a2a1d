package dev.quotidian.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublisher;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandler;
import java.net.http.HttpResponse.BodyHandlers;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Base64;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * An immutable HTTP client of one app. A body is sent as it is when it is a String, bytes, a Path
 * or a BodyPublisher, and otherwise as its JSON. The content type is JSON unless a header says
 * otherwise.
 *
 * <p>In a plain {@code *IT}, a request or an answer that departs from {@code /q/openapi} fails the
 * test. The other suites and the benchmarks are spared, since they keep time or run older releases.
 */
public final class Client {
  static final ObjectMapper JSON = new ObjectMapper();
  private static final HttpClient HTTP =
      HttpClient.newBuilder()
          .version(HttpClient.Version.HTTP_1_1)
          .proxy(HttpClient.Builder.NO_PROXY)
          .build();

  private static final Pattern PLAIN_IT =
      Pattern.compile(".*(?<!Page|Deployment|Faults|Slow)IT(\\$.*)?");

  /** A benchmark must not pay for a walk of the stack in each request. */
  private static final boolean IS_TIMED = Boolean.getBoolean("benchmark");

  private final String base;
  private final Map<String, String> headers;
  private final boolean sloppy;

  Client(String base, Map<String, String> headers) {
    this(base, headers, false);
  }

  private Client(String base, Map<String, String> headers, boolean sloppy) {
    this.sloppy = sloppy;
    this.base = base;
    this.headers = headers;
  }

  /** Escapes a value for a query string or a path segment. */
  public static String encode(String value) {
    return URLEncoder.encode(value, UTF_8).replace("+", "%20");
  }

  public Client header(String name, String value) {
    Map<String, String> more = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    more.putAll(headers);
    more.put(name, value);
    return new Client(base, more, sloppy);
  }

  /** For requests that are wrong on purpose but tolerated. Only their answers are checked. */
  public Client sloppy() {
    return new Client(base, headers, true);
  }

  public Client signedIn(String user, String password) {
    byte[] credentials = (user + ":" + password).getBytes(UTF_8);
    return header("Authorization", "Basic " + Base64.getEncoder().encodeToString(credentials));
  }

  public Client bearer(String token) {
    return header("Authorization", "Bearer " + token);
  }

  public Reply get(String path) {
    return send("GET", path, null);
  }

  public Reply delete(String path) {
    return send("DELETE", path, null);
  }

  public Reply post(String path) {
    return send("POST", path, null);
  }

  public Reply post(String path, Object body) {
    return send("POST", path, body);
  }

  public Reply put(String path, Object body) {
    return send("PUT", path, body);
  }

  public Reply patch(String path, Object body) {
    return send("PATCH", path, body);
  }

  /** Sends a request; a lost connection is an {@link UncheckedIOException}. */
  public Reply send(String method, String path, Object body) {
    return new Reply(exchange(method, path, body, BodyHandlers.ofByteArray()));
  }

  /** A GET whose lines are read as they arrive. Close the stream to hang up. */
  public HttpResponse<Stream<String>> lines(String path) {
    return exchange("GET", path, null, BodyHandlers.ofLines());
  }

  private <T> HttpResponse<T> exchange(
      String method, String path, Object body, BodyHandler<T> handler) {
    try {
      byte[] bytes = inMemory(body);
      HttpRequest.Builder request =
          HttpRequest.newBuilder(URI.create(base + path))
              .timeout(Duration.ofMinutes(Long.getLong("client.minutes", 3)))
              .method(method, bytes == null ? streamed(body) : BodyPublishers.ofByteArray(bytes));
      if (body != null) {
        request.setHeader("Content-Type", "application/json");
      }
      headers.forEach(request::setHeader);
      HttpResponse<T> answer = HTTP.send(request.build(), handler);
      if (!IS_TIMED && inPlainIt()) {
        ApiDescription description = ApiDescription.ofBuild();
        assertThat(
                sloppy
                    ? description.answerMismatches(answer)
                    : description.mismatches(answer, bytes))
            .as("where %s %s -> %d departs from /q/openapi", method, path, answer.statusCode())
            .isEmpty();
      }
      return answer;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new AssertionError(e);
    }
  }

  private static boolean inPlainIt() {
    return StackWalker.getInstance()
        .walk(frames -> frames.anyMatch(frame -> PLAIN_IT.matcher(frame.getClassName()).matches()));
  }

  /** Null for no body, and for one that is streamed. */
  private static byte[] inMemory(Object body) throws IOException {
    if (body == null || body instanceof BodyPublisher || body instanceof Path) {
      return null;
    } else if (body instanceof String text) {
      return text.getBytes(UTF_8);
    }
    return body instanceof byte[] bytes ? bytes : JSON.writeValueAsBytes(body);
  }

  private static BodyPublisher streamed(Object body) throws IOException {
    if (body instanceof Path file) {
      return BodyPublishers.ofFile(file);
    }
    return body instanceof BodyPublisher publisher ? publisher : BodyPublishers.noBody();
  }
}
