package dev.quotidian.exchange.read.tree;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.quotidian.exchange.read.row.ColumnMapping;
import dev.quotidian.exchange.read.row.FieldRole;
import dev.quotidian.exchange.read.row.JsonTrees;
import dev.quotidian.exchange.read.row.LineReader;
import dev.quotidian.exchange.read.row.Remedy;
import dev.quotidian.exchange.read.row.Row;
import dev.quotidian.exchange.read.row.RowCollector;
import dev.quotidian.exchange.read.row.UnreadableFile;
import dev.quotidian.exchange.read.value.ValueClassifier;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Reads JSON, JSON Lines and YAML. The envelope, meaning the objects that wrap the records as in
 * {@code {"data": [...]}}, is streamed whatever its size. Only the elements of its arrays are held
 * in memory, one at a time.
 */
public final class TreeReader {
  /** How many elements of an envelope's array to search for a quote before skipping the array. */
  private static final int LOOK_AHEAD = 20;

  private static final int MAX_FIELDS = 1000;
  private static final List<String> BOOK_FIELDS = List.of("author", "title");

  /** Matches keys such as "data" or "results", which say nothing about the quotes under them. */
  private static final Pattern GENERIC_KEY =
      Pattern.compile(
          "(?i).*(?:quot|data|item|result|record|row|entr|list|content|doc|hit|edge|value).*");

  private final TreeRecords records;
  private final RowCollector collector;
  private final NumberedNodes nodes = new NumberedNodes();

  public TreeReader(ColumnMapping columns, RowCollector collector) {
    this.records = new TreeRecords(columns, collector);
    this.collector = collector;
  }

  public void readLines(LineReader lines) throws IOException {
    for (LineReader.TextLine line; (line = lines.next()) != null; ) {
      String text = line.text().replaceFirst("^\uFEFF", "").strip();
      if (line.tooLong()) {
        collector.add(LineReader.TOO_LONG, line.number(), text);
      } else if (!isBlankOrComment(text)) {
        readLine(text.endsWith(",") ? text.substring(0, text.length() - 1) : text, line.number());
      } else if (!text.isEmpty() && !line.isFence()) {
        collector.skip(line.number(), text, "a comment");
      }
    }
    records.requireText();
  }

  public static boolean isBlankOrComment(String line) {
    return line.isBlank()
        || line.startsWith("//")
        || line.startsWith("#")
        || line.startsWith("```");
  }

  private void readLine(String line, int number) throws IOException {
    List<JsonNode> values = new ArrayList<>();
    nodes.numberBy(() -> number);
    try (JsonParser parser = JsonTrees.parser(line)) {
      while (parser.nextToken() != null) {
        values.add(JsonTrees.read(parser, nodes));
      }
    } catch (JsonProcessingException e) {
      collector.add(new Row.Rejected("not valid JSON: " + JsonTrees.explain(e)), number, line);
      return;
    }
    values.forEach(value -> records.add(value, object(), number));
  }

  /** Reads a JSON or YAML document. */
  public void read(TreeDocument document) throws IOException {
    ObjectNode book = book(document);
    try (JsonParser parser = document.open()) {
      nodes.numberBy(() -> parser.currentTokenLocation().getLineNr());
      try {
        while (parser.nextToken() != null) {
          readRoot(parser, book);
          book.removeAll();
          if (document.isWrapped()) {
            document.skipWrapping(parser.currentLocation().getLineNr(), collector);
            break;
          }
        }
      } catch (JsonProcessingException e) {
        throw document.unreadable(parser, e);
      }
    }
    records.requireText();
  }

  /**
   * The author and title at the top of a document that has both, as an e-reader's export of one
   * book has. They are read ahead, since they may follow the quotes.
   */
  private ObjectNode book(TreeDocument document) throws IOException {
    ObjectNode top = object();
    try (JsonParser parser = document.open()) {
      boolean isObject = parser.nextToken() == JsonToken.START_OBJECT;
      for (String name;
          isObject && (name = parser.nextFieldName()) != null;
          parser.skipChildren()) {
        if (parser.nextToken() == JsonToken.VALUE_STRING && BOOK_FIELDS.contains(name)) {
          top.put(name, parser.getText());
        }
      }
    } catch (JsonProcessingException reportedWhenRead) {
      // The quotes before the fault are still read with what was found.
    }
    return top.size() == BOOK_FIELDS.size() ? top : object();
  }

  private void readRoot(JsonParser parser, ObjectNode book) throws IOException {
    if (parser.currentToken() == JsonToken.START_ARRAY) {
      while (parser.nextToken() != JsonToken.END_ARRAY) {
        records.add(JsonTrees.read(parser, nodes), object(), nodes.line());
      }
    } else if (parser.currentToken() == JsonToken.START_OBJECT) {
      ObjectNode rest = readObject(parser, book);
      if (rest != null && isEmptyEnvelope(rest)) {
        records.allowNoText();
      } else if (rest != null) {
        records.add(rest, object(), nodes.line());
      }
    } else if (parser.getTextLength() > 0 && parser.currentToken() != JsonToken.VALUE_NULL) {
      throw new UnreadableFile(
          Remedy.FORMAT.after("The file holds a single value, not a list of quotes."));
    }
  }

  private boolean isEmptyEnvelope(ObjectNode root) {
    return !records.hasText(root)
        && root.properties().stream()
            .anyMatch(
                f ->
                    GENERIC_KEY.matcher(f.getKey()).matches()
                        && f.getValue().equals(root.arrayNode()));
  }

  /**
   * Streams an object. Returns null if it was an envelope, whose quotes have been added. Otherwise
   * returns the object, which may itself be a record.
   */
  private @Nullable ObjectNode readObject(JsonParser parser, ObjectNode shared) throws IOException {
    int before = collector.count();
    long held = 0;
    ObjectNode own = nodes.objectNode();
    for (String name; (name = parser.nextFieldName()) != null; ) {
      JsonToken token = parser.nextToken();
      FieldRole role = records.fields().roleOf(name);
      JsonNode value;
      if (!token.isStructStart()
          || (role != null && role != FieldRole.TEXT && !role.isGuess(name))
          || isRecord(own)) {
        value = JsonTrees.read(parser, nodes);
      } else if (token == JsonToken.START_ARRAY) {
        value = readArray(parser, name, inherited(own, name, shared));
      } else {
        value = readMember(parser, role, inherited(own, name, shared));
      }
      if (value != null) {
        records.noteFieldName(name);
        held += JsonTrees.write(value).length();
        if (own.size() >= MAX_FIELDS || held > LineReader.MAX_LENGTH) {
          throw new StreamConstraintsException("object too large");
        }
        own.replace(name, value);
      }
    }
    if (collector.count() == before) {
      return own;
    }
    String author = records.fields().find(own, FieldRole.AUTHOR);
    if (author != null && !FieldRole.AUTHOR.isGuess(author) && !shared.has(author)) {
      collector.warn(
          "The field "
              + RowCollector.excerpt(author)
              + " outside the records was applied only to quotes that come after it and name no author.");
    }
    own.properties().forEach(field -> records.skipOther(field.getKey(), field.getValue()));
    return null;
  }

  private @Nullable JsonNode readMember(
      JsonParser parser, @Nullable FieldRole role, ObjectNode shared) throws IOException {
    ObjectNode member = readObject(parser, shared);
    if (member == null || role == FieldRole.TEXT || !isRecord(member)) {
      return member;
    }
    records.add(member, shared, nodes.line());
    return null;
  }

  /**
   * Streams an array. Adds its quotes and returns null, or returns its first elements if it has no
   * quotes.
   */
  private @Nullable JsonNode readArray(JsonParser parser, String name, ObjectNode shared)
      throws IOException {
    ArrayNode leading = shared.arrayNode();
    boolean quotes = false;
    while (parser.nextToken() != JsonToken.END_ARRAY) {
      if (quotes) {
        records.add(JsonTrees.read(parser, nodes), shared, nodes.line());
      } else if (leading.size() < LOOK_AHEAD) {
        JsonNode element = JsonTrees.read(parser, nodes);
        element.fieldNames().forEachRemaining(records::noteFieldName);
        leading.add(element);
        quotes = records.holdsQuote(element) && !name.matches("(?i)errors?|warnings?|messages");
        if (quotes) {
          leading.forEach(each -> records.add(each, shared, nodes.line()));
        }
      } else {
        parser.skipChildren();
      }
    }
    return quotes ? null : leading;
  }

  /**
   * Whether the object is a quote. A text field with an uncertain name counts only beside an
   * author, so that an envelope's {@code "message": "ok"} does not count.
   */
  private boolean isRecord(ObjectNode object) {
    String text = records.fields().find(object, FieldRole.TEXT);
    return text != null
        && records.hasText(object)
        && (!FieldRole.TEXT.isGuess(text)
            || records.fields().find(object, FieldRole.AUTHOR) != null);
  }

  /**
   * The fields that the quotes under a key inherit: the envelope's author, or else the key itself
   * as their author or group.
   */
  private ObjectNode inherited(ObjectNode envelope, String key, ObjectNode shared) {
    ObjectNode common = shared.deepCopy();
    String author = records.fields().find(envelope, FieldRole.AUTHOR);
    if (author != null && !FieldRole.AUTHOR.isGuess(author)) {
      common.set(author, envelope.get(author));
    } else if (ValueClassifier.isName(key) && ValueClassifier.words(key).size() > 1) {
      common.put(FieldRole.AUTHOR.field(), key);
      collector.warn("Took the keys that look like names as the authors of the quotes under them.");
    } else if (!GENERIC_KEY.matcher(key).matches()) {
      common.put("group", key);
    }
    return common;
  }

  private static ObjectNode object() {
    return JsonNodeFactory.instance.objectNode();
  }
}
