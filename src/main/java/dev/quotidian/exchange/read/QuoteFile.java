package dev.quotidian.exchange.read;

import dev.quotidian.exchange.read.plain.FortuneReader;
import dev.quotidian.exchange.read.plain.KindleReader;
import dev.quotidian.exchange.read.plain.MarkdownReader;
import dev.quotidian.exchange.read.plain.TypedListReader;
import dev.quotidian.exchange.read.row.ColumnMapping;
import dev.quotidian.exchange.read.row.FieldMapper;
import dev.quotidian.exchange.read.row.FileFormat;
import dev.quotidian.exchange.read.row.LineReader;
import dev.quotidian.exchange.read.row.ReadOptions;
import dev.quotidian.exchange.read.row.Remedy;
import dev.quotidian.exchange.read.row.RowCollector;
import dev.quotidian.exchange.read.row.RowSink;
import dev.quotidian.exchange.read.row.TextFile;
import dev.quotidian.exchange.read.row.UnreadableFile;
import dev.quotidian.exchange.read.table.Records;
import dev.quotidian.exchange.read.table.TableReader;
import dev.quotidian.exchange.read.table.TableSample;
import dev.quotidian.exchange.read.table.Workbook;
import dev.quotidian.exchange.read.tree.TreeDocument;
import dev.quotidian.exchange.read.tree.TreeReader;
import dev.quotidian.exchange.read.tree.XmlReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.HexFormat;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A file of quotes on disk, with its detected encoding and format. It can be read many times. */
public final class QuoteFile {
  private final Path path;
  private final ReadOptions options;
  private final FormatDetector.Detection detection;

  /** Null for a workbook. */
  private final @Nullable TextFile text;

  private List<String> sheets = List.of();
  private @Nullable String sheet;

  /**
   * Detects the file's encoding and format.
   *
   * @throws UnreadableFile if the file is in none of the known formats, or is ambiguous
   */
  public QuoteFile(Path path, ReadOptions options) throws IOException {
    this.path = path;
    this.options = options;
    String start;
    try (InputStream in = Files.newInputStream(path)) {
      start = HexFormat.of().formatHex(in.readNBytes(8));
    }
    ForeignFile.refuseBytes(start);
    if (start.startsWith("504b0304") || options.format() == FileFormat.XLSX) {
      try (Workbook book = new Workbook(path, options.sheet())) {
        this.text = null;
        this.detection =
            new FormatDetector.Detection(FileFormat.XLSX, book.sample(options.columns()));
        this.sheets = book.sheets();
        this.sheet = book.sheet();
      }
    } else {
      this.text = new TextFile(path, options.encoding());
      this.detection = new FormatDetector(text.sample(), options).detect();
    }
  }

  public FileFormat format() {
    return detection.format();
  }

  public String encoding() {
    return text == null ? "utf-8" : text.encoding();
  }

  /**
   * Passes every record to the sink.
   *
   * @throws UnreadableFile at the first error after which the rest of the file cannot be read
   *     reliably
   */
  public ReadResult read(RowSink sink) throws IOException {
    RowCollector collector = new RowCollector(sink, options.html());
    TableReader table = table(collector);
    if (table != null) {
      withRecords(table, table::read);
    } else if (text != null) {
      readText(text, collector);
    }
    if (text != null) {
      text.warn(collector);
    } else if (sheet != null && sheets.size() > 1 && options.sheet() == null) {
      collector.warn(
          Remedy.SHEET.after(
              "Read only the sheet %s, of %s."
                  .formatted(RowCollector.excerpt(sheet), sheets.size())));
    }
    return new ReadResult(collector.warnings(), collector.skipped(), collector.skippedLines());
  }

  /** The first records. A fault after the first of them, such as a cut-off end, is no error. */
  public Preview preview() throws IOException {
    FirstRecords first = new FirstRecords();
    RowCollector unheard = new RowCollector((row, place) -> {}, true);
    TableReader table = table(unheard);
    boolean tree =
        EnumSet.of(FileFormat.JSON, FileFormat.JSONL, FileFormat.YAML, FileFormat.XML)
            .contains(format());
    try {
      if (table != null) {
        withRecords(table, records -> table.forEachRow(records, first::addCells));
      } else {
        read(tree ? first::addTree : first::addRow);
      }
    } catch (FirstRecords.Enough | UnreadableFile e) {
      if (first.isEmpty()) {
        throw e;
      }
    }
    List<Preview.Column> columns =
        table != null
            ? first.columns(table)
            : first.columns(
                new FieldMapper(tree ? options.columns() : ColumnMapping.NONE, unheard));
    return new Preview(
        format(), encoding(), sheets, sheet, tree || table != null, columns, first.rows());
  }

  public Resend resend() {
    TableReader table = table(new RowCollector((row, place) -> {}, true));
    if (table != null) {
      String header = Boolean.FALSE.equals(options.header()) ? "" : table.header() + "\r\n";
      // Without a byte-order mark, Excel reads UTF-8 as the local code page.
      return new Resend(format() == FileFormat.TSV ? "tsv" : "csv", "\uFEFF" + header, "\r\n");
    }
    return switch (format()) {
      case FORTUNE -> new Resend("fortune", "", "\n%\n");
      case KINDLE -> new Resend("txt", "", "\n" + KindleReader.DELIMITER + "\n");
      case MARKDOWN -> new Resend("md", "", "\n\n");
      case LIST -> new Resend("txt", "", "\n\n");
      default -> new Resend("jsonl", "", "\n");
    };
  }

  private @Nullable TableReader table(RowCollector collector) {
    TableSample sample = detection.table();
    return sample == null ? null : new TableReader(sample, options, collector);
  }

  private interface RecordsAction {
    void accept(Records records) throws IOException;
  }

  private void withRecords(TableReader table, RecordsAction action) throws IOException {
    if (text == null) {
      try (Workbook book = new Workbook(path, sheet)) {
        action.accept(book);
      }
      return;
    }
    try (Reader reader = text.open()) {
      action.accept(table.split(reader));
    }
  }

  private void readText(TextFile text, RowCollector collector) throws IOException {
    try (Reader reader = text.open()) {
      LineReader lines = new LineReader(reader);
      switch (format()) {
        case JSON, YAML ->
            new TreeReader(options.columns(), collector).read(new TreeDocument(text, format()));
        case JSONL -> new TreeReader(options.columns(), collector).readLines(lines);
        case XML -> XmlReader.read(reader, options.columns(), collector);
        case FORTUNE -> FortuneReader.read(lines, collector);
        case MARKDOWN -> MarkdownReader.read(lines, text.sample(), collector);
        case KINDLE -> KindleReader.read(lines, collector);
        default -> TypedListReader.read(lines, text.sample(), collector);
      }
    }
  }
}
