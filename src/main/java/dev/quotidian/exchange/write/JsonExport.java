package dev.quotidian.exchange.write;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.quotidian.catalog.imports.ExportStamp;
import dev.quotidian.catalog.model.Draft;
import dev.quotidian.catalog.model.Quote;
import dev.quotidian.exchange.read.row.ExportFields;
import dev.quotidian.exchange.read.row.FieldRole;
import dev.quotidian.exchange.read.row.JsonTrees;
import dev.quotidian.web.transfer.Parts;
import java.io.IOException;
import java.io.Writer;

/** Writes JSON and JSON Lines, both with one quote per line. */
final class JsonExport {
  private JsonExport() {}

  static Parts openLines(Iterable<Quote> quotes, boolean ids, Writer out) {
    RowNumbers rowNumbers = new RowNumbers();
    return Parts.each(
        quotes, quote -> out.append(record(quote, rowNumbers.next(quote), ids)).append('\n'));
  }

  static Parts openArray(Iterable<Quote> quotes, boolean ids, Writer out) throws IOException {
    RowNumbers rowNumbers = new RowNumbers();
    out.write('[');
    return Parts.inOrder(
        Parts.each(
            quotes,
            quote -> {
              Draft.ExportedStatus row = rowNumbers.next(quote);
              out.append(row.id() == 1 ? "\n" : ",\n").append(record(quote, row, ids));
            }),
        Parts.of(() -> out.write("\n]\n")));
  }

  private static String record(Quote quote, Draft.ExportedStatus exportedStatus, boolean ids) {
    ObjectNode record = JsonNodeFactory.instance.objectNode();
    record.put(FieldRole.TEXT.field(), quote.text());
    record.put(FieldRole.AUTHOR.field(), quote.author());
    quote.tags().forEach(record.putArray(FieldRole.TAGS.field())::add);
    record.put(FieldRole.SOURCE.field(), quote.source());
    ExtraFields.of(quote).forEach((name, json) -> record.set(name, JsonTrees.parse(json)));
    record.put(ExportFields.ROW, exportedStatus.id());
    record.put(ExportFields.STATUS, exportedStatus.status().label());
    if (exportedStatus.duplicateOf() != Quote.NONE) {
      record.put(ExportFields.DUPLICATE_OF, exportedStatus.duplicateOf());
    }
    if (ids) {
      record.put(ExportFields.ID, Long.toString(quote.id()));
      record.put(ExportFields.VERSION, ExportStamp.of(quote).value());
    }
    return JsonTrees.write(record);
  }
}
