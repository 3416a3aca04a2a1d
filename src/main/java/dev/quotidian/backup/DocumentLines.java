package dev.quotidian.backup;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.databind.JsonNode;
import dev.quotidian.access.Users;
import dev.quotidian.catalog.log.JsonLines;
import dev.quotidian.channel.Channel;
import dev.quotidian.document.Document;
import dev.quotidian.document.VersionedStore;
import dev.quotidian.web.transfer.Parts;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.List;
import java.util.function.Consumer;

/**
 * Writes and reads tokens, users and the channels' documents, such as their calendars, as JSON
 * Lines.
 */
final class DocumentLines {
  /** Small, since one calendar may take a megabyte. */
  private static final int PAGE_SIZE = 200;

  /** How the names of the documents in a backup begin. Sessions are not among them. */
  static final List<String> PREFIXES = List.of(Users.DOCUMENTS, Channel.DOCUMENTS);

  private DocumentLines() {}

  static Parts open(VersionedStore store, OutputStream out) {
    return Parts.inOrder(
        PREFIXES.stream()
            .map(prefix -> Parts.each(pages(store, prefix), page -> write(page, out)))
            .toArray(Parts[]::new));
  }

  private static Iterable<List<Document>> pages(VersionedStore store, String prefix) {
    return LedgerPages.pages(
        last -> store.scan(prefix, last == null ? "" : last.name(), PAGE_SIZE));
  }

  private static void write(List<Document> page, OutputStream out) throws IOException {
    try (JsonGenerator json = JsonLines.writer(out)) {
      for (Document document : page) {
        if (!document.isErased()) {
          write(document, json);
        }
      }
    }
  }

  private static void write(Document document, JsonGenerator json) throws IOException {
    json.writeStartObject();
    json.writeStringField("name", document.name());
    if (document.expiresAt() != Document.KEPT) {
      json.writeNumberField("expiresAt", document.expiresAt());
    }
    json.writeFieldName("value");
    json.writeRawValue(document.json());
    json.writeEndObject();
    json.writeRaw('\n');
  }

  /** Passes the documents to {@code pages} a page at a time, and returns how many there were. */
  static long read(InputStream in, Consumer<List<Document>> pages) throws IOException {
    return JsonLines.readPages(in, PAGE_SIZE, DocumentLines::document, pages);
  }

  private static Document document(JsonNode row) {
    String name = row.required("name").asText();
    if (PREFIXES.stream().noneMatch(name::startsWith)) {
      throw new IllegalArgumentException("a document has an unknown name");
    }
    return new Document(
        name, 0, row.required("value").toString(), row.path("expiresAt").longValue());
  }
}
