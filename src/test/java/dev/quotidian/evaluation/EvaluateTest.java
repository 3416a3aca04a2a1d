package dev.quotidian.evaluation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import dev.quotidian.evaluation.Regression.Example;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EvaluateTest {
  /** A duplicate, a review, a miss, a false alarm, and two sayings rightly kept apart. */
  private static final String PAIRS =
      """
      {"a": "A watched kettle keeps its own time.", "b": "a watched kettle keeps its own time", "same": true, "kind": "close"}
      {"a": "Among old sailors every storm grows taller.", "b": "Every storm grows taller among old sailors", "same": true, "kind": "close"}
      {"a": "Salt is the memory of the sea.", "b": "Oceans recall in brine.", "same": true, "kind": "far"}
      {"a": "The river shapes the patient stone.", "b": "The patient stone shapes the river.", "same": false, "kind": "far"}

      {"a": "Every map is a promise.", "b": "Mend the roof in June.", "same": false, "kind": "far"}
      """;

  @TempDir Path folder;

  private String file(String name, String content) throws IOException {
    return Files.writeString(folder.resolve(name), content).toString();
  }

  private static List<String> run(String... arguments) {
    StringWriter out = new StringWriter();
    Evaluate.run(List.of(arguments), new PrintWriter(out));
    return out.toString().lines().map(line -> line.strip().replaceAll(" +", " ")).toList();
  }

  @Test
  void scoresEachKindBesideTheKeyAndTrigrams() throws IOException {
    assertThat(run(file("pairs", PAIRS), "--mistakes"))
        .contains(
            "close 2 2 1.000 1.000 1.000 1 1.000 0.500 0.667 2 1.000 1.000 1.000 2 1.000 1.000 1.000",
            "all 5 3 0.667 0.667 0.667 1 1.000 0.333 0.500 3 0.667 0.667 0.667 3 0.667 0.667 0.667",
            "Oceans recall in brine.",
            "The patient stone shapes the river.")
        .doesNotContain("Mend the roof in June.");
  }

  @Test
  void collectionIsScreenedAndComparedWithBruteForce() throws IOException {
    String quotes =
        """
        {"text": "The ferry waits for no landlord."}
        {"text": "The ferry waits for no landlord!"}
        """;

    assertThat(run(file("pairs", PAIRS), file("quotes", quotes), "--collection"))
        .contains(
            "new 1 50.00%",
            "duplicate 1 50.00%", "The index found 1 of the 1 matches of brute force.");
  }

  @Test
  void authorPairsAreScored() throws IOException {
    String names =
        """
        {"a": "Twain, Mark", "b": "Mark Twain", "same": true}
        {"a": "Twain", "b": "Mark Twain", "same": true}
        """;

    assertThat(run(file("names", names), "--authors"))
        .contains("joined 1.000 0.500 0.667", "joined or proposed 1.000 1.000 1.000");
  }

  @Test
  void badFileIsRefusedByItsLine() throws IOException {
    String pairs = file("pairs", PAIRS + "{\"a\": \"only one\"}\n");

    assertThatIllegalArgumentException()
        .isThrownBy(() -> run(pairs))
        .withMessageContaining("line 7");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> run(pairs + "?"))
        .withMessageContaining("missing");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> run(pairs, "--fast"))
        .withMessageStartingWith("Usage");
  }

  @Test
  void trigramsAgreeWithPostgresqlsManual() {
    assertThat(Trigrams.similarity("word", "two words")).isCloseTo(0.363636, within(1e-6));
  }

  @Test
  void regressionRecoversTheWeightsThatMadeItsExamples() {
    Random random = new Random(1);
    double[] truth = {-1, 2};
    List<Example> examples =
        Stream.generate(() -> new double[] {1, random.nextGaussian()})
            .map(x -> new Example(x, random.nextDouble() < Regression.probability(truth, x)))
            .limit(2_000)
            .toList();

    assertThat(Regression.fit(examples)).containsExactly(truth, within(0.25));
  }
}
