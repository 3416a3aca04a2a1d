package dev.quotidian.exchange.read;

import dev.quotidian.web.Problem;
import java.util.Locale;

/** The kinds of file that can be imported. */
public enum Format {
  CSV,
  TSV,
  JSON,
  JSONL,
  FORTUNE,
  /** Typed lines of {@code "Text" - Author}. */
  LIST;

  public String label() {
    return name().toLowerCase(Locale.ROOT);
  }

  static Format named(String name) {
    return switch (name.strip().toLowerCase(Locale.ROOT)) {
      case "csv" -> CSV;
      case "tsv" -> TSV;
      case "json" -> JSON;
      case "jsonl", "ndjson" -> JSONL;
      case "fortune" -> FORTUNE;
      case "list", "text", "txt" -> LIST;
      default -> throw Problem.invalid("format", "must be csv, tsv, json, jsonl, fortune or list");
    };
  }
}
