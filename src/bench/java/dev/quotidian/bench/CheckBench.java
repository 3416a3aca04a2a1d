package dev.quotidian.bench;

import dev.quotidian.bench.harness.CheckClient;
import dev.quotidian.bench.harness.CheckClient.Round;
import dev.quotidian.bench.harness.Contest;
import dev.quotidian.bench.harness.GeneratedQuotes;
import dev.quotidian.testing.App;
import dev.quotidian.testing.Store;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Random;

/**
 * Times {@code POST /quotes/check} against PostgreSQL's {@code pg_trgm} on the same collection, and
 * against itself on a tenth of the collection. The texts that are checked are held out of the
 * collection. Takes the folder that holds {@code quotes-large.jsonl}, and needs the packaged app.
 */
public final class CheckBench {
  private static final int TEXTS = 150;
  private static final int WARM_UP_TEXTS = 20_000;

  /** The JIT compiler is still at work after one pass over those texts. */
  private static final int WARM_UP_PASSES = 3;

  /** A check is too quick for one pass over the texts to be timed well. */
  private static final int PASSES = 10;

  private CheckBench() {}

  public static void main(String[] arguments) throws IOException, SQLException {
    Path file = Path.of(arguments[0], "quotes-large.jsonl");
    List<String> rows = new ArrayList<>(Files.readAllLines(file));
    List<String> texts = GeneratedQuotes.texts(file);
    Collections.shuffle(rows, new Random(1));
    Collections.shuffle(texts, new Random(1));
    List<String> asked = texts.subList(0, TEXTS);
    List<String> stored = texts.subList(TEXTS, texts.size());
    List<String> warmUpTexts =
        stored.subList(stored.size() - Math.min(WARM_UP_TEXTS, stored.size()), stored.size());

    try (TrigramDatabase database = new TrigramDatabase();
        App whole = startWith(rows.subList(TEXTS, rows.size()));
        App tenth = startWith(rows.subList(TEXTS, TEXTS + stored.size() / 10))) {
      database.load(stored);
      CheckClient peer = new CheckClient(database::hasMatch).warmUp(warmUpTexts.subList(0, 30));
      CheckClient onWhole = CheckClient.of(whole);
      CheckClient onTenth = CheckClient.of(tenth);
      for (int pass = 0; pass < WARM_UP_PASSES; pass++) {
        onWhole.warmUp(warmUpTexts);
        onTenth.warmUp(warmUpTexts);
      }
      String large = stored.size() + " quotes";
      String small = stored.size() / 10 + " quotes";
      Contest<Round> contest =
          new Contest<Round>()
              .add("pg_trgm", () -> peer.round(asked, 1))
              .add(large, () -> onWhole.round(asked, PASSES))
              .add(small, () -> onTenth.round(asked, PASSES))
              .run(0, 5);
      CheckClient.print(contest);
      double millis = contest.median(large, Round::millis);
      System.out.printf(
          Locale.ROOT,
          "%.0f times as fast as pg_trgm; %.2f times the time at ten times the catalog%n",
          contest.median("pg_trgm", Round::millis) / millis,
          millis / contest.median(small, Round::millis));
    }
  }

  private static App startWith(List<String> rows) {
    App app = App.on(Store.EMBEDDED).jvmOptions("-Xmx1g").start();
    app.admin().post("/api/v1/imports", String.join("\n", rows)).expect(200);
    return app;
  }
}
