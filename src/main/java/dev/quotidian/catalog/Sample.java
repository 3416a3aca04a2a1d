package dev.quotidian.catalog;

import dev.quotidian.catalog.Entry.Origin;
import dev.quotidian.catalog.Screener.Findings;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Objects;

/** The sayings that a new store starts with, until its first import. */
final class Sample {
  private Sample() {}

  static List<Draft> drafts() {
    try (InputStream in = Objects.requireNonNull(Sample.class.getResourceAsStream("sample.txt"))) {
      return new String(in.readAllBytes(), StandardCharsets.UTF_8)
          .lines()
          .filter(line -> !line.isBlank() && !line.startsWith("#"))
          .map(line -> line.split(" \\| ", 3))
          .map(fields -> Draft.of(fields[0], fields[1], fields[2].split(", ", -1)))
          .toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Adds them unscreened, for a quick start: a test holds that they are all different. */
  static void add(Edit edit, NameIndex.View names) {
    Admission admission = new Admission(edit, names);
    Findings none = new Findings(List.of(), List.of());
    drafts().forEach(draft -> admission.active(draft, none, Origin.SAMPLE));
  }

  static void remove(Edit edit) {
    if (edit.entries.totals().sample() > 0) {
      Families families = new Families(edit);
      edit.entries
          .all()
          .filter(entry -> entry.live() && entry.origin() == Origin.SAMPLE)
          .map(Entry::id)
          .toList()
          .forEach(families::delete);
    }
  }
}
