package dev.quotidian.bench;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * Runs the benchmarks, each in a JVM of its own. The arguments are the data folder, and either
 * "all" or benchmark names separated by commas.
 */
public final class Benchmarks {
  private record Bench(String name, Class<?> main, boolean needsData) {}

  private static final List<Bench> ALL =
      List.of(
          new Bench("draws", DrawBench.class, true),
          new Bench("replicated", ReplicatedBench.class, true),
          new Bench("packs", PackBench.class, true),
          new Bench("tokens", TokenBench.class, true),
          new Bench("filters", FilterBench.class, true),
          new Bench("histories", HistoryBench.class, true),
          new Bench("pools", PoolBench.class, true),
          new Bench("checks", CheckBench.class, true),
          new Bench("search", SearchBench.class, true),
          new Bench("scale", ScaleBench.class, true),
          new Bench("imports", ImportBench.class, true),
          new Bench("bloom", BloomBench.class, false),
          new Bench("frankenstein", FrankensteinBench.class, true),
          new Bench("golomb", GolombBench.class, false),
          new Bench("streams", StreamBench.class, false),
          new Bench("viewers", ViewerBench.class, true),
          new Bench("soak", SoakBench.class, true),
          new Bench("starts", StartBench.class, true));

  private Benchmarks() {}

  public static void main(String[] arguments) throws IOException, InterruptedException {
    List<String> known = ALL.stream().map(Bench::name).toList();
    List<String> asked = arguments[1].equals("all") ? known : List.of(arguments[1].split(",", -1));
    if (!known.containsAll(asked)) {
      System.err.println("-Donly takes some of " + String.join(",", known));
      System.exit(2);
    }
    boolean failed = false;
    for (Bench bench : ALL) {
      if (asked.contains(bench.name())) {
        System.out.printf("%n== %s%n", bench.name());
        failed |= run(bench, arguments[0]) != 0;
      }
    }
    System.exit(failed ? 1 : 0);
  }

  private static int run(Bench bench, String data) throws IOException, InterruptedException {
    List<String> command =
        new ArrayList<>(
            List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx2g",
                "-Djava.util.logging.manager=org.jboss.logmanager.LogManager",
                "-Dbuilt=" + System.getProperty("built", "target"),
                "-Dbenchmark=true",
                "-Dviewers=" + Integer.getInteger("viewers", 100_000),
                "-classpath",
                System.getProperty("java.class.path"),
                bench.main().getName()));
    if (bench.needsData()) {
      command.add(data);
    }
    return new ProcessBuilder(command).inheritIO().start().waitFor();
  }
}
