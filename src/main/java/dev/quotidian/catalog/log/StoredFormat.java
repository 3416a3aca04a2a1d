package dev.quotidian.catalog.log;

import static dev.quotidian.catalog.log.JsonLines.JSON;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.quotidian.catalog.model.Decision;
import dev.quotidian.catalog.model.Quote;
import dev.quotidian.catalog.model.Status;
import dev.quotidian.catalog.state.CatalogEdit;
import dev.quotidian.catalog.state.Snapshot;
import dev.quotidian.catalog.table.AuthorRecord;
import dev.quotidian.catalog.table.EditorNotes;
import dev.quotidian.catalog.table.EditorNotes.VisitorReport;
import dev.quotidian.catalog.table.QuoteRecord;
import dev.quotidian.catalog.table.QuoteRecord.Life;
import dev.quotidian.catalog.table.QuoteRecord.Origin;
import dev.quotidian.catalog.table.QuoteRecordBuilder;
import dev.quotidian.catalog.table.QuoteVersion;
import dev.quotidian.catalog.table.ReviewInfo;
import dev.quotidian.web.error.Problem;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.time.Instant;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Reads and writes the body of a change, in the log and in backups. The format is JSON Lines: a
 * header, then a complete row for each author, quote and import that changed. A field with its
 * default value is left out. The rows hold the results of screening, so reading them needs no
 * screening.
 *
 * <p>Existing stores and backups fix the JSON keys, so some differ from the Java names.
 */
public final class StoredFormat {
  static final int VERSION = 2;

  private StoredFormat() {}

  /** Writes the records that differ between the two snapshots, and returns the number of rows. */
  public static int write(Snapshot older, Snapshot newer, OutputStream out) throws IOException {
    int lines = 0;
    for (Iterator<JsonNode> rest = lines(older, newer); rest.hasNext(); lines++) {
      write(rest.next(), out);
    }
    return lines - 1;
  }

  public static void write(JsonNode line, OutputStream out) throws IOException {
    JSON.writeValue(out, line);
    out.write('\n');
  }

  /** The header, and a row for each record that differs. Each is made only when it is asked for. */
  public static Iterator<JsonNode> lines(Snapshot older, Snapshot newer) {
    ObjectNode header =
        JSON.createObjectNode().put("format", VERSION).put("lastId", newer.lastId());
    Stream<JsonNode> authors =
        ids(ids -> newer.authorTable().changedSince(older.authorTable(), ids::add))
            .mapToObj(id -> row(newer.authorTable().get(id)));
    Stream<JsonNode> quotes =
        ids(ids -> newer.quoteTable().changedSince(older.quoteTable(), ids::add))
            .mapToObj(id -> row(newer.quoteTable().get(id)));
    Stream<JsonNode> imports =
        newer.imports().stream()
            .filter(record -> !older.imports().contains(record))
            .map(ImportRows::write);
    Stream<JsonNode> first = Stream.of(newer.restoring() ? header.put("restoring", true) : header);
    // Not flatMap, whose iterator would make all of an inner stream's rows at once.
    return Stream.concat(Stream.concat(first, authors), Stream.concat(quotes, imports)).iterator();
  }

  /**
   * Applies a body to the edit, and gives the number of rows.
   *
   * @throws IllegalArgumentException when a row lacks a field or has an unknown value
   */
  public static int read(InputStream in, CatalogEdit edit) throws IOException {
    try (JsonParser json = JSON.createParser(in)) {
      JsonNode header = JSON.readTree(json);
      int version = header == null ? 0 : header.path("format").intValue();
      if (header == null || version < 1) {
        throw new IllegalArgumentException("the catalog has no header");
      }
      if (version > VERSION) {
        throw new Problem(
            503,
            "newer-format",
            "The catalog has format version %d, newer than this release's %d. Upgrade Quotidian."
                .formatted(version, VERSION));
      }
      edit.setLastId(header.required("lastId").longValue());
      edit.setRestoring(header.path("restoring").booleanValue());
      int rows = 0;
      Instant previousAdded = Instant.EPOCH;
      for (JsonNode row = JSON.readTree(json); row != null; row = JSON.readTree(json), rows++) {
        if (row.has("person")) {
          edit.authorTable().put(readAuthor(row));
        } else if (row.has("report")) {
          edit.putImport(ImportRows.read(row));
        } else {
          QuoteRecord record = withVersions(readQuote(row, previousAdded), row.path("versions"));
          edit.quoteTable().put(record);
          previousAdded = record.quote().added();
        }
      }
      return rows;
    }
  }

  private static ObjectNode row(AuthorRecord record) {
    ObjectNode row = JSON.createObjectNode().put("person", record.id());
    record.spellings().forEach(row.putArray("spellings")::add);
    put(row, "into", record.mergedInto(), Quote.NONE);
    put(row, "merged", record.mergedAuthors());
    put(row, "apart", record.distinctFrom());
    put(row, "left", record.formerIds());
    put(row, "leftAt", record.formerIdsChanged().toEpochMilli(), 0);
    return row;
  }

  private static AuthorRecord readAuthor(JsonNode row) {
    return new AuthorRecord(
        row.required("person").longValue(),
        strings(row.required("spellings")),
        row.path("into").longValue(),
        longs(row.path("merged")),
        longs(row.path("apart")),
        longs(row.path("left")),
        Instant.ofEpochMilli(row.path("leftAt").longValue()));
  }

  private static ObjectNode row(QuoteRecord record) {
    Quote quote = record.quote();
    ObjectNode row = JSON.createObjectNode().put("quote", quote.id()).put("text", quote.text());
    if (quote.author() != null) {
      row.put("author", quote.author()).put("authorId", quote.authorId());
    }
    quote.tags().forEach(tag -> row.withArrayProperty("tags").add(tag));
    if (quote.source() != null) {
      row.put("source", quote.source());
    }
    if (quote.language() != null) {
      row.put("language", quote.language());
    }
    quote.extra().forEach((name, value) -> row.withObjectProperty("extra").put(name, value));
    put(row, "status", quote.status(), Status.ACTIVE);
    put(row, "duplicateOf", quote.duplicateOf(), Quote.NONE);
    put(row, "family", quote.family(), quote.id());
    row.put("added", quote.added().toEpochMilli());
    put(row, "modified", quote.modified().toEpochMilli(), quote.added().toEpochMilli());
    put(row, "life", record.life(), Life.LIVE);
    put(row, "origin", record.origin(), Origin.OWNER);
    if (record.wasActive() && !record.is(Status.ACTIVE)) {
      row.put("shown", true);
    }
    put(row, "earlier", record.earlierFamilies());
    put(row, "cameWith", record.cameWith(), Quote.NONE);
    put(row, "import", record.importId(), 0);
    for (VisitorReport report : record.notes().reports()) {
      ObjectNode each = row.withArrayProperty("reports").addObject();
      each.put("at", report.at().toEpochMilli()).put("reason", report.reason());
      if (report.dismissed()) {
        each.put("dismissed", true);
      }
    }
    record.notes().dismissed().forEach(key -> row.withArrayProperty("dismissed").add(key));
    if (!record.notes().versions().isEmpty()) {
      row.set("versions", VersionRows.write(record));
    }
    ReviewInfo reviewInfo = record.reviewInfo();
    if (reviewInfo != null) {
      ObjectNode info = row.putObject("doubt").put("match", reviewInfo.match());
      info.put("score", reviewInfo.score()).put("reason", reviewInfo.reason());
      put(info, "decision", reviewInfo.decision(), null);
    }
    return row;
  }

  private static QuoteRecord readQuote(JsonNode row, Instant previousAdded) {
    long id = row.required("quote").longValue();
    Instant added = instant(row.required("added"), previousAdded);
    Map<String, String> extra = new LinkedHashMap<>();
    row.path("extra")
        .properties()
        .forEach(each -> extra.put(each.getKey(), each.getValue().asText()));
    return new QuoteRecordBuilder(id, row.required("text").asText(), added)
        .author(row.path("author").textValue(), row.path("authorId").longValue())
        .tags(strings(row.path("tags")))
        .source(row.path("source").textValue())
        .language(row.path("language").textValue())
        .extra(extra)
        .importId(row.path("import").intValue())
        .notes(row.has("reports") || row.has("dismissed") ? readNotes(row) : EditorNotes.NONE)
        .status(
            Status.valueOf(enumName(row, "status", Status.ACTIVE)),
            row.path("duplicateOf").longValue())
        .family(row.path("family").asLong(id))
        .life(Life.valueOf(enumName(row, "life", Life.LIVE)))
        .origin(Origin.valueOf(enumName(row, "origin", Origin.OWNER)))
        .history(row.path("shown").booleanValue(), longs(row.path("earlier")))
        .cameWith(row.path("cameWith").longValue())
        .reviewInfo(row.has("doubt") ? readReviewInfo(row.path("doubt")) : null)
        .build(instant(row.path("modified"), added));
  }

  private static QuoteRecord withVersions(QuoteRecord record, JsonNode rows) {
    return rows.isEmpty()
        ? record
        : record.toBuilder()
            .notes(record.notes().withVersions(VersionRows.read(rows, QuoteVersion.of(record))))
            .build(record.quote().modified());
  }

  private static EditorNotes readNotes(JsonNode row) {
    return new EditorNotes(
        row.path("reports").valueStream().map(StoredFormat::readReport).toList(),
        strings(row.path("dismissed")),
        List.of());
  }

  private static VisitorReport readReport(JsonNode report) {
    return new VisitorReport(
        Instant.ofEpochMilli(report.required("at").longValue()),
        report.required("reason").asText(),
        report.path("dismissed").booleanValue());
  }

  private static ReviewInfo readReviewInfo(JsonNode info) {
    return new ReviewInfo(
        info.required("match").longValue(),
        info.required("score").doubleValue(),
        info.required("reason").asText().intern(),
        info.has("decision") ? Decision.valueOf(upper(info.path("decision").asText())) : null);
  }

  /**
   * Reuses {@code likely} if it is equal, so that a million rows of one import share one Instant.
   */
  private static Instant instant(JsonNode millis, Instant likely) {
    long value = millis.asLong(likely.toEpochMilli());
    return value == likely.toEpochMilli() ? likely : Instant.ofEpochMilli(value);
  }

  private static String enumName(JsonNode row, String field, Enum<?> defaultValue) {
    return upper(row.path(field).asText(defaultValue.name()));
  }

  private static String upper(String name) {
    return name.toUpperCase(Locale.ROOT);
  }

  static List<String> strings(JsonNode array) {
    return array.valueStream().map(each -> each.asText().intern()).toList();
  }

  private static List<Long> longs(JsonNode array) {
    return array.isEmpty() ? List.of() : array.valueStream().map(JsonNode::longValue).toList();
  }

  private static void put(ObjectNode row, String field, long value, long defaultValue) {
    if (value != defaultValue) {
      row.put(field, value);
    }
  }

  private static void put(
      ObjectNode row, String field, @Nullable Enum<?> value, @Nullable Enum<?> defaultValue) {
    if (value != null && value != defaultValue) {
      row.put(field, value.name().toLowerCase(Locale.ROOT));
    }
  }

  private static void put(ObjectNode row, String field, List<Long> ids) {
    ids.forEach(id -> row.withArrayProperty(field).add(id));
  }

  private static LongStream ids(Consumer<LongStream.Builder> source) {
    LongStream.Builder ids = LongStream.builder();
    source.accept(ids);
    return ids.build();
  }
}
