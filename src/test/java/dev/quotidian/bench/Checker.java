package dev.quotidian.bench;

import dev.quotidian.testing.App;
import dev.quotidian.testing.Client;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Predicate;

/** One contender that checks texts, one at a time, and the rounds that it has been timed in. */
final class Checker {
  private final String name;
  private final Predicate<String> hasMatch;
  private final List<Double> millis = new ArrayList<>();
  private long matched;

  Checker(String name, Predicate<String> hasMatch) {
    this.name = name;
    this.hasMatch = hasMatch;
  }

  /** {@code POST /quotes/check}. */
  static Checker of(String name, App app) {
    Client client = app.visitor();
    return new Checker(
        name,
        text ->
            !client
                .post("/api/v1/quotes/check", Map.of("text", text))
                .expect(200)
                .json()
                .path("matches")
                .isEmpty());
  }

  Checker warmUp(List<String> texts) {
    matched = texts.stream().filter(hasMatch).count();
    return this;
  }

  void round(List<String> texts) {
    long start = System.nanoTime();
    matched = texts.stream().filter(hasMatch).count();
    millis.add((System.nanoTime() - start) / 1e6 / texts.size());
  }

  /** The median of the rounds' mean times. */
  double millis() {
    return median(millis);
  }

  static double median(List<Double> rounds) {
    return rounds.stream().sorted().toList().get(rounds.size() / 2);
  }

  @Override
  public String toString() {
    return String.format(
        Locale.ROOT, "%-28s %8.3f ms a check; %d matched in a round", name, millis(), matched);
  }
}
