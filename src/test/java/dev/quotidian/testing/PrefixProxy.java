package dev.quotidian.testing;

import io.vertx.core.Vertx;
import io.vertx.core.http.HttpClient;
import io.vertx.core.http.HttpClientOptions;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.core.http.RequestOptions;

/** A proxy on loopback that serves the service under {@code /quotes}, and nothing else. */
public final class PrefixProxy implements AutoCloseable {
  private static final String PREFIX = "/quotes";

  private final Vertx vertx = Vertx.vertx();
  private final HttpClient client;
  private final boolean namesPrefix;
  private final int port;

  /**
   * @param namesPrefix whether it sends {@code X-Forwarded-Prefix}
   */
  public PrefixProxy(App app, boolean namesPrefix) {
    this.namesPrefix = namesPrefix;
    client =
        vertx.createHttpClient(
            new HttpClientOptions()
                .setDefaultHost("127.0.0.1")
                .setDefaultPort(app.port())
                .setMaxPoolSize(20));
    port =
        vertx
            .createHttpServer()
            .requestHandler(this::forward)
            .listen(0, "127.0.0.1")
            .toCompletionStage()
            .toCompletableFuture()
            .join()
            .actualPort();
  }

  public String url(String path) {
    return "http://127.0.0.1:" + port + PREFIX + path;
  }

  private void forward(HttpServerRequest request) {
    if (!request.uri().startsWith(PREFIX + "/")) {
      var unused = request.response().setStatusCode(404).end();
      return;
    }
    RequestOptions options =
        new RequestOptions()
            .setMethod(request.method())
            .setURI(request.uri().substring(PREFIX.length()))
            .setHeaders(request.headers());
    if (namesPrefix) {
      options.putHeader("X-Forwarded-Prefix", PREFIX);
    }
    var unused =
        request
            .body()
            .compose(
                body ->
                    client
                        .request(options)
                        .compose(onward -> body.length() == 0 ? onward.send() : onward.send(body)))
            .compose(
                answer -> {
                  request.response().setStatusCode(answer.statusCode());
                  request.response().headers().setAll(answer.headers());
                  return request.response().send(answer);
                });
  }

  @Override
  public void close() {
    var unused = vertx.close();
  }
}
