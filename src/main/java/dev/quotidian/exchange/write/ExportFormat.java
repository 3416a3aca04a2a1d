package dev.quotidian.exchange.write;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.quotidian.catalog.model.Quote;
import dev.quotidian.web.error.Problem;
import dev.quotidian.web.transfer.Parts;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.charset.CharsetEncoder;
import java.nio.charset.CodingErrorAction;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The file formats in which the catalog can be exported. */
public enum ExportFormat {
  JSONL("application/x-ndjson", "quotes.jsonl"),
  JSON("application/json", "quotes.json"),
  CSV("text/csv", "quotes.csv"),
  XLSX("application/vnd.openxmlformats-officedocument.spreadsheetml.sheet", "quotes.xlsx"),
  FORTUNE("text/plain", "quotes.fortune");

  private final String mediaType;
  private final String fileName;

  ExportFormat(String mediaType, String fileName) {
    this.mediaType = mediaType;
    this.fileName = fileName;
  }

  /** Reads the {@code format} parameter; JSON Lines when there is none. */
  public static ExportFormat parse(@Nullable String name) {
    if (name == null || name.isBlank()) {
      return JSONL;
    }
    return Arrays.stream(values())
        .filter(format -> format.name().equalsIgnoreCase(name.strip()))
        .findFirst()
        .orElseThrow(() -> Problem.invalid("format", "must be jsonl, json, csv, xlsx or fortune"));
  }

  public String contentType() {
    return this == XLSX ? mediaType : mediaType + ";charset=UTF-8";
  }

  public String fileName() {
    return fileName;
  }

  /**
   * Begins a file of the quotes, in UTF-8 unless it is a workbook. The stream is left open. Throws
   * before it writes anything if the format can't hold them.
   *
   * @param quotes may be iterated twice; a family's other wordings must follow its leader
   * @param ids whether to write what an update needs to find each quote again
   */
  public Parts open(Iterable<Quote> quotes, boolean ids, OutputStream out) throws IOException {
    if (this == FORTUNE && ids) {
      throw Problem.invalid("ids", "can't be written in a fortune file");
    }
    // An older store may hold a lone surrogate. The usual "?" would pass for the quote's own.
    CharsetEncoder utf8 =
        UTF_8
            .newEncoder()
            .onMalformedInput(CodingErrorAction.REPLACE)
            .replaceWith("\uFFFD".getBytes(UTF_8));
    Writer writer = new BufferedWriter(new OutputStreamWriter(out, utf8));
    Parts rows =
        switch (this) {
          case JSONL -> JsonExport.openLines(quotes, ids, writer);
          case JSON -> JsonExport.openArray(quotes, ids, writer);
          case CSV -> CsvExport.open(quotes, ids, writer);
          case XLSX -> XlsxExport.open(quotes, ids, out);
          case FORTUNE -> FortuneExport.open(quotes, writer);
        };
    return Parts.inOrder(rows, Parts.of(writer::flush));
  }
}
