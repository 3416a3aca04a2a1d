package dev.quotidian.bench;

import dev.quotidian.testing.App;
import dev.quotidian.testing.Client;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Predicate;

/** Checks texts, one at a time, for a {@link Contest}. */
record Checker(Predicate<String> hasMatch) {
  /** The mean time of a check, and how many of the texts had a match. */
  record Round(double millis, long matched) {}

  /** {@code POST /quotes/check}. */
  static Checker of(App app) {
    Client client = app.visitor();
    return new Checker(
        text ->
            !client
                .post("/api/v1/quotes/check", Map.of("text", text))
                .expect(200)
                .json()
                .path("matches")
                .isEmpty());
  }

  Checker warmUp(List<String> texts) {
    round(texts, 1);
    return this;
  }

  Round round(List<String> texts, int passes) {
    long start = System.nanoTime();
    long matched = 0;
    for (int pass = 0; pass < passes; pass++) {
      matched = texts.stream().filter(hasMatch).count();
    }
    return new Round((System.nanoTime() - start) / 1e6 / passes / texts.size(), matched);
  }

  static void print(Contest<Round> contest) {
    for (String name : contest.names()) {
      System.out.printf(
          Locale.ROOT,
          "%-28s %8.3f ms a check; %.0f matched in a round%n",
          name,
          contest.median(name, Round::millis),
          contest.median(name, Round::matched));
    }
  }
}
