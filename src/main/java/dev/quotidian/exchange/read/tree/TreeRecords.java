package dev.quotidian.exchange.read.tree;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.quotidian.exchange.read.row.Attribution;
import dev.quotidian.exchange.read.row.ColumnMapping;
import dev.quotidian.exchange.read.row.FieldMapper;
import dev.quotidian.exchange.read.row.FieldRole;
import dev.quotidian.exchange.read.row.JsonTrees;
import dev.quotidian.exchange.read.row.Remedy;
import dev.quotidian.exchange.read.row.Row;
import dev.quotidian.exchange.read.row.RowCollector;
import dev.quotidian.exchange.read.row.UnreadableFile;
import dev.quotidian.exchange.read.table.TableLayout;
import dev.quotidian.exchange.read.value.ValueClassifier;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds the quotes in one JSON value that is small enough to hold in memory: a record, or a group
 * of records.
 */
final class TreeRecords {
  private static final int MAX_FIELD_NAMES = 12;

  private final FieldMapper fields;
  private final RowCollector collector;
  private final Set<String> namesSeen = new LinkedHashSet<>();
  private boolean textSeen;

  /** The names of the values in a record that is an array. */
  private List<String> inOrder;

  TreeRecords(ColumnMapping columns, RowCollector collector) {
    this.fields = new FieldMapper(columns, collector);
    this.inOrder = columns.inOrder();
    this.collector = collector;
  }

  FieldMapper fields() {
    return fields;
  }

  /** Whether the value is a record with a text, or holds one. */
  boolean holdsQuote(JsonNode value) {
    if (value.isTextual()) {
      return ValueClassifier.isProse(value.asText());
    }
    if (value.isArray()) {
      return value.valueStream().limit(5).anyMatch(this::holdsQuote);
    }
    return value.isObject() && (hasText(value) || nestedField(value) != null);
  }

  /**
   * Adds a row for each record in the value. {@code shared} supplies the fields that a record
   * lacks.
   *
   * @param nearLine the line to report if the value does not know its own
   */
  void add(JsonNode value, ObjectNode shared, int nearLine) {
    int line = NumberedNodes.lineOf(value, nearLine);
    if (value instanceof ObjectNode object) {
      addObject(object, shared, line);
    } else if (value.isTextual()) {
      boolean hasAuthor = fields.find(shared, FieldRole.AUTHOR) != null;
      Attribution.AttributedText split =
          hasAuthor ? null : Attribution.split(collector.clean(value.asText()), true);
      textSeen = true;
      if (split != null) {
        collector.warn(
            "Took the authors out of the texts, where they stood beside a dash or a colon.");
        collector.add(split.toRow(), line, JsonTrees.write(value));
      } else {
        addObject(shared.objectNode().set(fields.textField(), value), shared, line);
      }
    } else if (value.isArray()
        && value.valueStream().anyMatch(JsonNode::isContainerNode)
        && !value.get(0).isTextual()) {
      value.forEach(each -> add(each, shared, line));
    } else if (collector.count() == 0 && isHeader(value)) {
      inOrder = inOrder.isEmpty() ? value.valueStream().map(JsonNode::asText).toList() : inOrder;
    } else if (value.isArray() && !value.isEmpty()) {
      addObject(tuple(value, JsonNodeFactory.instance.objectNode()), shared, line);
    } else {
      collector.add(new Row.Rejected("not an object with a text"), line, JsonTrees.write(value));
    }
  }

  /** Reports a field that lies beside the quotes and holds none, if it may have been meant to. */
  void skipOther(String name, JsonNode value) {
    if (value.path(0).isObject() || (fields.roleOf(name) == null && hasPhrase(value))) {
      collector.skip(NumberedNodes.lineOf(value, 1), name, "no quotes were found in it");
    }
  }

  private static boolean hasPhrase(JsonNode container) {
    return container
        .valueStream()
        .anyMatch(each -> each.asText().strip().contains(" ") || hasPhrase(each));
  }

  /** Remembers a field's name, for the message given when no text is found anywhere. */
  void noteFieldName(String field) {
    if (namesSeen.size() < MAX_FIELD_NAMES) {
      namesSeen.add(RowCollector.excerpt(field));
    }
  }

  /** Stops {@link #requireText} from refusing the file, for an envelope with an empty list. */
  void allowNoText() {
    namesSeen.clear();
  }

  /** Refuses the file if it had fields, but no field that holds a quote's text. */
  void requireText() {
    if (!textSeen && !namesSeen.isEmpty()) {
      throw new UnreadableFile(
          Remedy.COLUMNS.after(
              "No field is known to hold a quote's text among %s."
                  .formatted(String.join(", ", namesSeen))));
    }
  }

  private void addObject(ObjectNode record, ObjectNode shared, int line) {
    // YAML's merge key names mappings whose fields the record takes.
    JsonNode merged = record.remove("<<");
    if (merged != null) {
      (merged.isArray() ? merged.valueStream() : Stream.of(merged))
          .flatMap(JsonNode::propertyStream)
          .forEach(field -> record.putIfAbsent(field.getKey(), field.getValue()));
    }
    for (Map.Entry<String, JsonNode> field : shared.properties()) {
      FieldRole role = fields.roleOf(field.getKey());
      if (role == null || fields.find(record, role) == null) {
        record.putIfAbsent(field.getKey(), field.getValue().deepCopy());
      }
    }
    String nested = hasText(record) ? null : nestedField(record);
    if (nested == null) {
      record.fieldNames().forEachRemaining(this::noteFieldName);
      textSeen |= fields.find(record, FieldRole.TEXT) != null;
      if (NumberedNodes.lostAValue(record)) {
        collector.warnAboutNextRow("a field is given twice, and only its last value was read.");
      }
      String source = JsonTrees.write(record);
      collector.add(fields.row(record), line, source);
      return;
    }
    JsonNode inner = record.remove(nested);
    // A title is a book's if it has an author. Otherwise it only names the group.
    if (record.has("title") && fields.find(record, FieldRole.AUTHOR) == null) {
      record.set("group", record.remove("title"));
    }
    // The inner records inherit only small values, or every row would copy its siblings.
    record.properties().removeIf(field -> isOtherContent(field.getKey(), field.getValue(), line));
    if (inner.isArray()) {
      inner.forEach(each -> add(each, record, line));
    } else {
      add(inner, record, line);
    }
  }

  private boolean isOtherContent(String name, JsonNode value, int line) {
    boolean other =
        fields.roleOf(name) == FieldRole.TEXT
            || (value.isContainerNode() && value.size() > 50)
            || (fields.roleOf(name) == null && value.path(0).isObject() && holdsQuote(value));
    if (other) {
      collector.skip(NumberedNodes.lineOf(value, line), name, "a field beside a group of quotes");
    }
    return other;
  }

  /**
   * Whether the record itself has a text. A list of strings counts as the lines of one text, except
   * under "quotes" or "quotations", where it is a group of quotes.
   */
  boolean hasText(JsonNode record) {
    String field = fields.find(record, FieldRole.TEXT);
    if (field == null) {
      return false;
    }
    JsonNode text = record.get(field);
    if (text.isArray()) {
      return text.path(0).isTextual() && !FieldRole.key(field).matches("quot(?:e|ation)s");
    }
    return !text.isObject() && !(FieldRole.TEXT.isGuess(field) && nestedField(record) != null);
  }

  /** The name of the field that holds the real record or records, or null. */
  private @Nullable String nestedField(JsonNode record) {
    for (Map.Entry<String, JsonNode> field : record.properties()) {
      FieldRole role = fields.roleOf(field.getKey());
      JsonNode value = field.getValue();
      boolean named = role == FieldRole.TEXT && value.isArray() && value.path(0).isTextual();
      boolean objects = value.isObject() || value.path(0).isObject();
      if (named || ((role == null || role == FieldRole.TEXT) && objects && holdsQuote(value))) {
        return field.getKey();
      }
    }
    return null;
  }

  /** Whether the value is a row of labels, such as {@code ["Quote", "Author"]}. */
  private boolean isHeader(JsonNode value) {
    return value.isArray()
        && value.valueStream().allMatch(cell -> ValueClassifier.isLabel(cell.asText()))
        && value.valueStream().anyMatch(cell -> fields.roleOf(cell.asText()) == FieldRole.TEXT)
        && value.valueStream().noneMatch(cell -> ValueClassifier.endsSentence(cell.asText()));
  }

  /**
   * Fills the record from an array of values without names, such as {@code ["Go.", "Jo Quill"]}.
   */
  private ObjectNode tuple(JsonNode values, ObjectNode record) {
    List<String> names = inOrder;
    if (names.isEmpty() && !fields.textField().startsWith("column ")) {
      boolean authorFirst =
          ValueClassifier.isName(values.path(0).asText())
              && ValueClassifier.isProse(values.path(1).asText());
      names = authorFirst ? List.of("author", "text") : List.of("text", "author");
      collector.warn(
          Remedy.COLUMNS.after(
              "Read records without field names as %s.".formatted(String.join(",", names))));
    }
    for (int i = 0; i < values.size(); i++) {
      record.set(i < names.size() ? names.get(i) : TableLayout.unnamed(i), values.get(i));
    }
    return record;
  }
}
