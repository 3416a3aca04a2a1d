package dev.quotidian.bench;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.quotidian.testing.App;
import dev.quotidian.testing.Store;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import java.util.stream.Stream;

/**
 * Imports 100,000 and 1,000,000 generated quotes into a new embedded store with a 2 GiB heap, and
 * then draws, searches and checks on each. Takes the folder that holds {@code quotes-large.jsonl}
 * and, for a quicker look, a number of rounds. Needs the packaged app.
 */
public final class ScaleBench {
  private static final int LARGE = 1_000_000;
  private static final int CHECKS = 5_000;

  private final int size;
  private final Path file;
  private final List<Double> importSeconds = new ArrayList<>();
  private final List<Double> checkMillis = new ArrayList<>();

  private ScaleBench(GeneratedQuotes generator, int size) throws IOException {
    this.size = size;
    this.file = generator.file(size);
  }

  public static void main(String[] arguments) throws IOException {
    System.setProperty("client.minutes", "60");
    GeneratedQuotes generator = new GeneratedQuotes(Path.of(arguments[0], "quotes-large.jsonl"));
    int rounds = arguments.length > 1 ? Integer.parseInt(arguments[1]) : 3;
    SplittableRandom random = new SplittableRandom(1);
    List<String> texts = Stream.generate(() -> generator.text(random)).limit(3 * CHECKS).toList();
    ScaleBench small = new ScaleBench(generator, LARGE / 10);
    ScaleBench large = new ScaleBench(generator, LARGE);
    Path warmUp = generator.file(LARGE / 20);
    for (int round = 0; round < rounds; round++) {
      small.round(warmUp, texts);
      large.round(warmUp, texts);
    }
    System.out.printf(
        Locale.ROOT,
        "Ten times the quotes: %.1f times the time to import, %.2f times the time to check%n",
        Checker.median(large.importSeconds) / Checker.median(small.importSeconds),
        Checker.median(large.checkMillis) / Checker.median(small.checkMillis));
  }

  private void round(Path warmUp, List<String> texts) {
    try (App app = App.on(Store.EMBEDDED).jvmOptions("-Xmx2g").start()) {
      // Or the compiler's work would pad the smaller import, and flatter the ratio.
      app.admin().post("/api/v1/imports?dryRun=true", warmUp).expect(200);
      long start = System.nanoTime();
      ObjectNode report = (ObjectNode) app.admin().post("/api/v1/imports", file).expect(200).json();
      double seconds = (System.nanoTime() - start) / 1e9;
      importSeconds.add(seconds);

      app.visitor().get("/api/v1/quotes/next").expect(200);
      app.visitor().get("/api/v1/quotes/next?tags=topic3&maxLength=80").expect(200);
      app.visitor().get("/api/v1/quotes?q=wisdom").expect(200);
      Checker checker = Checker.of("  then", app).warmUp(texts.subList(CHECKS, texts.size()));
      checker.round(texts.subList(0, CHECKS));
      checkMillis.add(checker.millis());
      System.out.printf(
          Locale.ROOT,
          "%,d quotes in %.1f s: %s%n%s%n",
          size,
          seconds,
          report.retain("added", "duplicates", "review", "rejected"),
          checker);
    }
  }
}
