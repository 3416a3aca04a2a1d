package dev.quotidian.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.quotidian.catalog.model.Draft;
import dev.quotidian.testing.App;
import dev.quotidian.testing.Client;
import dev.quotidian.testing.Gibberish;
import dev.quotidian.testing.Reply;
import dev.quotidian.testing.Store;
import dev.quotidian.testing.servers.MongoServer;
import dev.quotidian.testing.servers.Servers;
import java.net.http.HttpResponse;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Goes through the manual's limits in a small heap: each is met, and then far exceeded. */
class LimitsFaultsIT {
  private static final String CHECK = "/api/v1/quotes/check";
  private static final String QUOTES = "/api/v1/quotes";
  private static final String CHANNELS = "/api/v1/channels/";
  private static final String IMPORTS = "/api/v1/imports";

  /** A request of a given size, which is answered with {@code status} once it is over the limit. */
  private record Limit(String name, int limit, int over, int status, IntFunction<Reply> request) {}

  private static App.Setup small() {
    return App.on(Store.EMBEDDED).withoutSample().heap("256m");
  }

  private static String list(int size, String separator) {
    return IntStream.range(0, size)
        .mapToObj(i -> "t" + Integer.toString(i, 36))
        .collect(Collectors.joining(separator));
  }

  private static Reply add(Client admin, String field, Object value) {
    Map<String, Object> quote = new HashMap<>(Map.of("text", "Go slowly.", "force", true));
    quote.put(field, value);
    return admin.post(QUOTES + "?force=true", quote);
  }

  private static String table(int rows, int columns) {
    String header = "text," + list(columns - 1, ",") + "\n";
    return Gibberish.quotes(rows, 1, 0).stream()
        .map(draft -> '"' + draft.text() + '"' + ",1".repeat(columns - 1) + "\n")
        .collect(Collectors.joining("", header, ""));
  }

  private static Reply addChannelsUpTo(Client admin, int total) {
    int present = admin.get("/api/v1/channels").json().get("channels").size();
    IntStream.range(present + 1, total).forEach(i -> admin.put(CHANNELS + i, Map.of()));
    return admin.put(CHANNELS + total, Map.of());
  }

  private static void check(App app, Limit... limits) {
    for (Limit limit : limits) {
      Reply within = limit.request.apply(limit.limit);
      assertThat(within.status()).as("%s: %s", limit.name, within).isIn(200, 201, 202);
      Reply over = limit.request.apply(limit.over);
      assertThat(over.status()).as("over %s: %s", limit.name, over).isEqualTo(limit.status);
    }
    app.visitor().get("/q/health/ready").expect(200);
    assertThat(app.log()).doesNotContain("ERROR");
  }

  @Test
  void sizesOfRequests() {
    try (App app =
        small()
            .with("QUOTIDIAN_MAX_IMPORT_SIZE", "2M")
            .with("QUOTIDIAN_MAX_RESTORE_SIZE", "1M")
            .start()) {
      Client admin = app.admin();
      Client json = admin.header("Content-Type", "application/json");
      byte[] backup = admin.get("/api/v1/backup").expect(200).bytes();
      check(
          app,
          new Limit(
              "restore",
              backup.length,
              50 << 20,
              413,
              n -> admin.post("/api/v1/restore", Arrays.copyOf(backup, n))),
          new Limit("text", 10_000, 500_000, 422, n -> add(admin, "text", "a".repeat(n))),
          new Limit("author", 1_000, 500_000, 422, n -> add(admin, "author", "a".repeat(n))),
          new Limit("source", 4_000, 500_000, 422, n -> add(admin, "source", "a".repeat(n))),
          new Limit(
              "a quote's tags",
              200,
              50_000,
              422,
              n -> add(admin, "tags", List.of(list(n, ",").split(",")))),
          new Limit("a tag", 200, 500_000, 422, n -> add(admin, "tags", List.of("a".repeat(n)))),
          new Limit(
              "a channel's name",
              100,
              5_000,
              400,
              n -> admin.put(CHANNELS + "a".repeat(n), Map.of())),
          new Limit("channels", 1_000, 1_010, 409, n -> addChannelsUpTo(admin, n)),
          new Limit(
              "body",
              1 << 20,
              50 << 20,
              413,
              n -> json.post(CHECK, "{\"text\":\"Go.\"}" + " ".repeat(n - 14))),
          new Limit(
              "nesting",
              64,
              100_000,
              400,
              n ->
                  json.post(
                      CHECK,
                      "{\"text\":\"Go.\",\"x\":" + "[".repeat(n - 1) + "]".repeat(n - 1) + "}")),
          new Limit(
              "import",
              2 << 20,
              50 << 20,
              413,
              n -> admin.post(IMPORTS, "text\nGo.\n" + "\n".repeat(n - 9))),
          new Limit("columns", 1_000, 5_000, 422, n -> admin.post(IMPORTS, table(3, n))),
          new Limit("tags", 200, 3_500, 400, n -> admin.get(QUOTES + "?tags=" + list(n, "%7C"))),
          new Limit(
              "excludeTags",
              200,
              3_500,
              400,
              n -> admin.get(QUOTES + "/next?excludeTags=" + list(n, ","))),
          new Limit(
              "quotable's names",
              200,
              3_000,
              400,
              n -> admin.get("/quotable/authors?name=" + list(n, ","))),
          new Limit(
              "quotable's words",
              64,
              3_000,
              400,
              n -> admin.get("/quotable/search/quotes?query=" + list(n, "+"))),
          new Limit(
              "a pack",
              100,
              1_000_000,
              400,
              n ->
                  admin.post(
                      "/api/v1/draws", Map.of("channel", "players", "viewer", "ada", "count", n))),
          new Limit(
              "a history's quotes",
              10_000,
              100_000,
              400,
              n ->
                  admin.post(
                      "/api/v1/channels/players/history?viewer=bo",
                      Map.of("quotes", Collections.nCopies(n, "1")))),
          new Limit(
              "a bulk edit's ids",
              10_000,
              100_000,
              400,
              n ->
                  admin.post(
                      QUOTES + "/bulk",
                      Map.of("ids", Collections.nCopies(n, "1"), "addTags", List.of("a")))));
      assertThat(admin.post(IMPORTS, table(3, 5_000)).text()).contains("1,000 columns");
      String notes =
          "text,x\nGo on.,%s\nStop.,%s\n".formatted("a".repeat(99_990), "a".repeat(900_000));
      assertThat(admin.post(IMPORTS, notes).expect(200).json().get("rejected").asInt()).isOne();
    }
  }

  @Test
  void sizesOfTheCatalog() {
    try (App app =
        small()
            .with("QUOTIDIAN_MAX_QUOTES", "50")
            .with("QUOTIDIAN_MAX_CATALOG_BYTES", "24K")
            .with("QUOTIDIAN_MAX_VIEWERS", "3")
            .with("QUOTIDIAN_SUBMISSIONS", "true")
            .with("QUOTIDIAN_MAX_SUBMISSIONS", "3")
            .with("QUOTIDIAN_MAX_STREAMS", "3")
            .start()) {
      Client admin = app.admin();
      List<Draft> sayings = Gibberish.quotes(40, 40, 0);
      check(
          app,
          new Limit(
              "submissions",
              3,
              30,
              429,
              n ->
                  last(
                      i -> app.visitor().post(QUOTES, Map.of("text", sayings.get(n + i).text())),
                      n)),
          new Limit(
              "quotes", 40, 100, 409, n -> admin.post(IMPORTS, Gibberish.jsonLines(n, 40, 0))),
          new Limit(
              "bytes",
              9_000,
              10_000,
              409,
              n -> last(i -> add(admin, "text", "b".repeat(n)), n / 5_000)),
          new Limit(
              "viewers",
              3,
              30,
              429,
              n -> last(i -> admin.get(QUOTES + "/next?channel=players&viewer=v" + i), n)));
      List<HttpResponse<Stream<String>>> streams =
          Stream.generate(() -> admin.lines(QUOTES + "/stream")).limit(5).toList();
      assertThat(streams)
          .extracting(HttpResponse::statusCode)
          .containsExactly(200, 200, 200, 429, 429);
      streams.forEach(stream -> stream.body().close());
    }
  }

  @Test
  void aDrawWaitsForItsStoreOnlySoLong() {
    try (MongoServer mongo = MongoServer.start();
        App app =
            App.on(mongo, Servers.redis())
                .heap("256m")
                .with("QUOTIDIAN_DRAW_TIMEOUT", "PT1.5S")
                .start()) {
      app.visitor().get(QUOTES + "/next").expect(200);
      IntFunction<Reply> drawDuringStall =
          millis -> {
            mongo.pause();
            CompletableFuture<Void> thaw =
                CompletableFuture.runAsync(
                    mongo::resume,
                    CompletableFuture.delayedExecutor(millis, TimeUnit.MILLISECONDS));
            Reply reply = app.visitor().get(QUOTES + "/next");
            thaw.join();
            return reply;
          };
      check(app, new Limit("a draw's wait", 300, 3_000, 503, drawDuringStall));
    }
  }

  /** Sends up to ten requests, and gives the last answer. */
  private static Reply last(IntFunction<Reply> request, int times) {
    return IntStream.range(0, Math.min(10, times))
        .mapToObj(request)
        .toList()
        .get(Math.min(10, times) - 1);
  }

  @Test
  void manySmallFieldsCountAgainstTheHeap() {
    try (App app = small().start()) {
      assertThat(app.admin().post(IMPORTS, table(20_000, 201)).expectProblem(409, "catalog-full"))
          .contains("columns");
      app.visitor().get(QUOTES + "/next").expect(200);
    }
  }

  @Test
  void theProcessExitsIfTheHeapRunsOutAllTheSame() {
    try (App app =
        App.on(Store.EMBEDDED).heap("96m").with("QUOTIDIAN_MAX_REQUEST_SIZE", "1G").start()) {
      assertThatThrownBy(() -> app.visitor().post(CHECK, Map.of("text", "a".repeat(100 << 20))))
          .isInstanceOf(RuntimeException.class);
      assertThat(app.awaitExit()).isEqualTo(3);
      assertThat(app.log()).contains("Out of memory");
    }
  }
}
