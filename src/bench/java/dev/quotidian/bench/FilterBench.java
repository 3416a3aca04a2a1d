package dev.quotidian.bench;

import dev.quotidian.bench.harness.Contest;
import dev.quotidian.bench.harness.Deployment;
import dev.quotidian.bench.harness.Load;
import dev.quotidian.testing.App;
import java.nio.file.Path;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;

/**
 * Compares draws with and without the Bloom filters, in time and in ledger writes. Takes a folder
 * with {@code quotes.jsonl}.
 */
public final class FilterBench {
  private record Cost(Load.Result load, double ledgerWrites) {}

  private static final Map<String, String> ROUTES =
      new TreeMap<>(Map.of("with", "/filters/with", "without", "/filters/without"));

  private static final Map<String, String> NEVER_TWICE =
      Map.of("quoteWindow", "forever", "authorRule", "none");
  private static final int HISTORIES = 2_000;

  private final App app;

  private FilterBench(App app) {
    this.app = app;
  }

  public static void main(String[] arguments) {

    try (Deployment deployment =
        Deployment.start(Path.of(arguments[0], "quotes.jsonl"), Map.of())) {
      FilterBench bench = new FilterBench(deployment.app());
      bench.manyHistories();
      for (int percent : new int[] {0, 50, 90, 99}) {
        bench.oneHistory(percent, "ada");
      }
      bench.oneHistory(99, "");
    }
  }

  private void manyHistories() {
    app.admin()
        .put(
            "/api/v1/channels/short",
            Map.of("quoteWindow", "forever", "authorRule", "none", "maxLength", 45))
        .expect(200);
    Contest<Cost> contest = new Contest<>();
    Random random = new Random(1);
    int poolSize = 0;
    for (String name : ROUTES.keySet()) {
      for (int viewer = 0; viewer < HISTORIES; viewer++) {
        poolSize = markShown("short", name + viewer, 50);
      }
      Supplier<String> paths =
          () -> ROUTES.get(name) + "?channel=short&viewer=" + name + random.nextInt(HISTORIES);
      contest.add(name, () -> cost("short", () -> Load.of(10 * HISTORIES, app, 64, paths)));
    }
    coldCrowd();
    print(
        "%,d histories of %,d quotes, half used, 64 connections".formatted(HISTORIES, poolSize),
        contest.run(3));
  }

  /**
   * The process's first draws, with none of their filters in Redis. A 503 would end the benchmark.
   */
  private void coldCrowd() {
    Random random = new Random(2);
    Supplier<String> paths =
        () -> "/api/v1/quotes/next?channel=short&viewer=with" + random.nextInt(HISTORIES);
    Load.Result cold = Load.of(10 * HISTORIES, app, 64, paths);
    System.out.printf(
        "A cold crowd: %,d draws, p50 %.0f ms, p99 %.0f ms, the slowest %.0f ms%n",
        cold.requests(), cold.p50(), cold.p99(), cold.max());
  }

  /** The first draws are not timed: they build the filters, or the exact picker's queue. */
  private void oneHistory(int percent, String viewer) {
    Contest<Cost> contest = new Contest<>();
    ROUTES.forEach(
        (name, route) ->
            contest.add(
                name,
                () -> {
                  app.admin().put("/api/v1/channels/one", NEVER_TWICE).expect(200);
                  markShown("one", viewer, percent);
                  String path = route + "?channel=one&viewer=" + viewer;
                  Load.of(10, app, 1, () -> path);
                  Cost cost = cost("one", () -> Load.of(80, app, 1, () -> path));
                  app.admin().delete("/api/v1/channels/one");
                  return cost;
                }));
    String kind = viewer.isEmpty() ? "A shared" : "A viewer's";
    print("%s history, %d%% used, one connection".formatted(kind, percent), contest.run(5, 61));
  }

  /**
   * Records this share of the channel's quotes as shown to the viewer, and returns the pool's size.
   */
  private int markShown(String channel, String viewer, int percent) {
    String query = "?channel=%s&viewer=%s&percent=%d".formatted(channel, viewer, percent);
    return app.visitor().post("/filters/use" + query).expect(200).json().asInt();
  }

  private Cost cost(String channel, Supplier<Load.Result> load) {
    long before = ledgerWrites(channel);
    Load.Result result = load.get();
    return new Cost(result, (double) (ledgerWrites(channel) - before) / result.requests());
  }

  private long ledgerWrites(String channel) {
    return app.admin()
        .get("/api/v1/filters?channel=" + channel)
        .json()
        .at("/draws/0/ledgerWrites")
        .asLong();
  }

  private static void print(String title, Contest<Cost> contest) {
    ToDoubleFunction<Cost> mean = cost -> cost.load().mean();
    double[] ratios = contest.ratios("without", "with", mean);
    System.out.printf(
        "%s: %.2f times as fast with filters (%.2f to %.2f)%n",
        title, Contest.middle(ratios), ratios[0], ratios[ratios.length - 1]);
    for (String name : contest.names()) {
      System.out.printf(
          "  %-7s mean %6.2f ms, p99 %6.2f ms, %.2f ledger writes a draw%n",
          name,
          contest.median(name, mean),
          contest.median(name, cost -> cost.load().p99()),
          contest.median(name, Cost::ledgerWrites));
    }
  }
}
