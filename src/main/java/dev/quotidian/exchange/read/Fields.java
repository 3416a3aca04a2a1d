package dev.quotidian.exchange.read;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.quotidian.catalog.Draft;
import dev.quotidian.catalog.Status;
import dev.quotidian.web.Params;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Makes a row of a record's named fields, whether they came from JSON or from a table. */
final class Fields {

  private static final Row.Bad NO_TEXT = new Row.Bad("no text");
  private static final Pattern TAG_SEPARATOR = Pattern.compile("[,;|]");
  private static final List<String> NAME_KEYS =
      List.of("name", "fullname", "displayname", "title", "label", "text", "en", "slug", "url");

  private final Columns columns;
  private final Findings findings;

  Fields(Columns columns, Findings findings) {
    this.columns = columns;
    this.findings = findings;
  }

  /** The most telling of the record's fields for this role. */
  @Nullable String find(JsonNode record, Role role) {
    String best = null;
    for (Map.Entry<String, JsonNode> field : record.properties()) {
      String name = field.getKey();
      if (columns.roleOf(name) == role && (best == null || role.rank(name) < role.rank(best))) {
        best = name;
      }
    }
    return best;
  }

  String textField() {
    return columns.chosen().getOrDefault(Role.TEXT, Role.TEXT.field());
  }

  @Nullable Role roleOf(String field) {
    return columns.roleOf(field);
  }

  /** Consumes the record: what no role takes is kept as the row's extra fields. */
  Row row(ObjectNode record) {
    Draft.Standing standing = standing(record);
    if (standing != null) {
      return exported(record, standing);
    }
    JsonNode text = take(record, Role.TEXT);
    String wording = Tidy.text(text.isArray() ? joined(text, "\n") : scalar(text));
    if (wording.isEmpty()) {
      return NO_TEXT;
    }
    if (text.isNumber() || text.isBoolean()) {
      return new Row.Bad("the text is not a string");
    }
    String author = Tidy.author(name(take(record, Role.AUTHOR), Role.AUTHOR, record));
    String source = Tidy.value(name(take(record, Role.SOURCE), Role.SOURCE, record));
    List<String> tags =
        tags(take(record, Role.TAGS)).stream()
            .map(Tidy::value)
            .filter(tag -> !tag.isEmpty())
            .distinct()
            .toList();
    return new Row.Entry(
        new Draft(wording, author, tags, Params.text(source), extra(record), null));
  }

  /** An export's values were tidied when they first came in, and are taken to the letter. */
  private static Row exported(ObjectNode record, Draft.Standing standing) {
    String text = scalar(remove(record, Role.TEXT.field()));
    String author = Params.text(scalar(remove(record, Role.AUTHOR.field())));
    String source = Params.text(scalar(remove(record, Role.SOURCE.field())));
    List<String> tags = tags(remove(record, Role.TAGS.field()));
    if (JsonTrees.parse(scalar(remove(record, ExportFields.OVERFLOW)))
        instanceof ObjectNode overflow) {
      record.setAll(overflow);
    }
    return text.isBlank()
        ? NO_TEXT
        : new Row.Entry(new Draft(text, author, tags, source, extra(record), standing));
  }

  private static Draft.@Nullable Standing standing(ObjectNode record) {
    String label = scalar(remove(record, ExportFields.STATUS));
    long row = remove(record, ExportFields.ROW).asLong();
    long duplicateOf = remove(record, ExportFields.DUPLICATE_OF).asLong();
    for (Status status : Status.values()) {
      if (status.label().equals(label)) {
        return new Draft.Standing(row, status, duplicateOf);
      }
    }
    return null;
  }

  private JsonNode take(ObjectNode record, Role role) {
    String field = find(record, role);
    if (field == null) {
      return record.missingNode();
    }
    if (role.isGuess(field) && !columns.chosen().containsKey(role)) {
      findings.warn(
          "Took the %s from the field %s. To take another, pass columns=%s:NAME."
              .formatted(role.field(), Findings.excerpt(field), role.field()));
    }
    return remove(record, field);
  }

  /** A name given plainly, as a list, or as an object, whose other fields go back to the record. */
  private static String name(JsonNode value, Role role, ObjectNode record) {
    if (value.isArray()) {
      return joined(value, " & ");
    }
    if (!(value instanceof ObjectNode object)) {
      return scalar(value);
    }
    String name = takeName(object);
    object.properties().forEach(f -> record.set(role.field() + "." + f.getKey(), f.getValue()));
    return name;
  }

  private static String takeName(ObjectNode object) {
    Map<String, String> keys = new HashMap<>();
    object.fieldNames().forEachRemaining(key -> keys.put(Role.key(key), key));
    Function<List<String>, String> first =
        wanted ->
            wanted.stream()
                .filter(keys::containsKey)
                .map(key -> scalar(remove(object, keys.getOrDefault(key, key))))
                .filter(name -> !name.isBlank())
                .findFirst()
                .orElse("");
    String whole = first.apply(NAME_KEYS.subList(0, 3));
    if (whole.isEmpty()) {
      whole =
          Stream.of(
                  List.of("first", "firstname", "given", "givenname"),
                  List.of("middle", "middlename"),
                  List.of("last", "lastname", "family", "familyname", "surname"))
              .map(first)
              .filter(part -> !part.isEmpty())
              .collect(Collectors.joining(" "));
    }
    return whole.isEmpty() ? first.apply(NAME_KEYS) : whole;
  }

  private static List<String> tags(JsonNode value) {
    String cell = scalar(value).strip();
    JsonNode list = cell.startsWith("[") ? JsonTrees.parse(cell) : value;
    if (list != null && list.isContainerNode()) {
      return list.isArray() ? names(list) : List.of(takeName((ObjectNode) list));
    }
    return TAG_SEPARATOR.splitAsStream(cell).map(String::strip).filter(t -> !t.isEmpty()).toList();
  }

  private static List<String> names(JsonNode array) {
    return array
        .valueStream()
        .map(each -> each instanceof ObjectNode object ? takeName(object) : scalar(each))
        .toList();
  }

  private static String joined(JsonNode array, String separator) {
    return String.join(separator, names(array));
  }

  private static Map<String, String> extra(ObjectNode record) {
    Map<String, String> extra = new LinkedHashMap<>();
    record.properties().forEach(f -> extra.put(f.getKey(), JsonTrees.write(f.getValue())));
    return extra;
  }

  private static JsonNode remove(ObjectNode record, String field) {
    JsonNode value = record.remove(field);
    return value == null ? record.missingNode() : value;
  }

  private static String scalar(JsonNode value) {
    return value.isValueNode() && !value.isNull() ? value.asText() : "";
  }
}
