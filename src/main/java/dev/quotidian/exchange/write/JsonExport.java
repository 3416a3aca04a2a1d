package dev.quotidian.exchange.write;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.quotidian.catalog.Draft;
import dev.quotidian.catalog.Quote;
import dev.quotidian.exchange.read.ExportFields;
import dev.quotidian.exchange.read.JsonTrees;
import dev.quotidian.exchange.read.Role;
import java.io.IOException;
import java.io.Writer;

/** JSON and JSON Lines, with one quote to a line in both. */
final class JsonExport {
  private JsonExport() {}

  static void writeLines(Iterable<Quote> quotes, Writer out) throws IOException {
    Numbering numbering = new Numbering();
    for (Quote quote : quotes) {
      out.append(record(quote, numbering.next(quote))).append('\n');
    }
  }

  static void writeArray(Iterable<Quote> quotes, Writer out) throws IOException {
    Numbering numbering = new Numbering();
    String separator = "\n";
    out.write('[');
    for (Quote quote : quotes) {
      out.append(separator).append(record(quote, numbering.next(quote)));
      separator = ",\n";
    }
    out.write("\n]\n");
  }

  private static String record(Quote quote, Draft.Standing standing) {
    ObjectNode record = JsonNodeFactory.instance.objectNode();
    record.put(Role.TEXT.field(), quote.text());
    record.put(Role.AUTHOR.field(), quote.author());
    quote.tags().forEach(record.putArray(Role.TAGS.field())::add);
    record.put(Role.SOURCE.field(), quote.source());
    Extras.of(quote).forEach((name, json) -> record.set(name, JsonTrees.parse(json)));
    record.put(ExportFields.ROW, standing.id());
    record.put(ExportFields.STATUS, standing.status().label());
    if (standing.duplicateOf() != Quote.NONE) {
      record.put(ExportFields.DUPLICATE_OF, standing.duplicateOf());
    }
    return JsonTrees.write(record);
  }
}
