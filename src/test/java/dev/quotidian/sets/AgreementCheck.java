package dev.quotidian.sets;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.MappingIterator;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/**
 * Compares {@code sets.js} in Chromium with Java on a whole collection. The arguments are a folder
 * and, unless it is {@code quotes.jsonl}, the name of a JSON Lines file in it.
 */
public final class AgreementCheck {
  private AgreementCheck() {}

  public static void main(String[] args) throws IOException {
    Path file = Path.of(args[0], args.length > 1 ? args[1] : "quotes.jsonl");
    List<String> texts;
    try (MappingIterator<JsonNode> rows =
        new ObjectMapper().readerFor(JsonNode.class).readValues(file.toFile())) {
      texts = rows.readAll().stream().map(row -> row.get("text").asText()).toList();
    }
    for (SetKind kind : SetKind.values()) {
      var set = PublishedSet.of(kind, texts).set();
      int bytes = set.data().remaining();
      System.out.printf(
          "%-8s %,9d elements in %,9d bytes: %.3f bits each%n",
          kind, set.size(), bytes, 8.0 * bytes / set.size());
    }
    List<String> faults;
    try (ModulePage module = new ModulePage()) {
      faults = module.disagreements(texts);
    }
    faults.stream().limit(20).forEach(System.out::println);
    System.out.printf("%,d texts, %,d disagreements%n", texts.size(), faults.size());
    System.exit(faults.isEmpty() ? 0 : 1);
  }
}
