package dev.quotidian.exchange.read;

import java.io.IOException;
import java.io.Reader;
import java.nio.file.Path;
import java.util.List;

/** A file of quotes on disk, whose encoding and format are settled. It can be read many times. */
public final class QuoteFile {
  /** Enough for a header and a few hundred rows, and for a first row far above any quote. */
  private static final int SAMPLE = 128 * 1024;

  /** Receives the rows in order. */
  public interface Sink {
    void accept(Row row);
  }

  private final Path path;
  private final ReadOptions options;
  private final Encoding encoding;
  private final String sample;
  private final Sniffer.Verdict verdict;

  /**
   * Looks at the file.
   *
   * @throws Unreadable when it is none of the known formats, or could be several
   */
  public QuoteFile(Path path, ReadOptions options) throws IOException {
    this.path = path;
    this.options = options;
    this.encoding = Encoding.of(path, options.encoding());
    this.sample = sample(path, encoding);
    this.verdict = new Sniffer(sample, options).verdict();
  }

  public Format format() {
    return verdict.format();
  }

  public String encoding() {
    return encoding.label();
  }

  /**
   * Reads every record, and returns the warnings: what was assumed, and how to say otherwise.
   *
   * @throws Unreadable at the first fault that leaves the rest of the file in doubt
   */
  public List<String> read(Sink sink) throws IOException {
    Findings findings = new Findings(sink);
    if (encoding.warning() != null) {
      findings.warn(encoding.warning());
    }
    Columns columns = options.columns();
    TableSample table = verdict.table();
    try (Reader reader = new Decoder(path, encoding)) {
      if (table != null) {
        new Table(Layout.of(table, options, findings), columns, findings).read(reader);
      } else if (format() == Format.JSON) {
        new JsonFile(columns, findings).readDocument(reader, sample.startsWith("```"));
      } else if (format() == Format.JSONL) {
        new JsonFile(columns, findings).readLines(new Lines(reader));
      } else if (format() == Format.FORTUNE) {
        Fortunes.read(new Lines(reader), findings);
      } else {
        TypedList.read(new Lines(reader), sample, findings);
      }
    }
    return findings.warnings();
  }

  /** The file's first lines, each cut short if need be, so that one giant hides no others. */
  private static String sample(Path path, Encoding encoding) throws IOException {
    StringBuilder sample = new StringBuilder();
    try (Reader reader = new Decoder(path, encoding)) {
      Lines lines = new Lines(reader);
      for (Lines.Line line; sample.length() < SAMPLE && (line = lines.next()) != null; ) {
        if (!sample.isEmpty() || !line.text().isBlank()) {
          sample.append(line.text(), 0, Math.min(line.text().length(), SAMPLE / 2)).append('\n');
        }
      }
    }
    return sample.toString();
  }
}
