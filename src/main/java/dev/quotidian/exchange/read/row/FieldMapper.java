package dev.quotidian.exchange.read.row;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.quotidian.catalog.model.Draft;
import dev.quotidian.catalog.model.Languages;
import dev.quotidian.catalog.model.Status;
import dev.quotidian.exchange.read.value.ValueClassifier;
import dev.quotidian.exchange.read.value.ValueCleaner;
import dev.quotidian.web.request.Params;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Turns a record's named fields into a {@link Row}, whether they came from JSON or from a table.
 */
public final class FieldMapper {
  private static final Row.Rejected NO_TEXT = new Row.Rejected("no text");
  private static final JsonNode EMPTY_CELL = TextNode.valueOf("");
  private static final Pattern TAG_SEPARATOR = Pattern.compile("[,;|]");
  private static final Pattern SPREADSHEET_ERROR =
      Pattern.compile(
          "#(?:N/A|NAME\\?|(?:REF|VALUE|DIV/0|NULL|NUM|SPILL|CALC|ERROR)!)|Err:5\\d\\d");
  private static final int MAX_REMEMBERED_NAMES = 2000;
  private static final List<String> NAME_KEYS =
      List.of("name", "fullname", "displayname", "title", "label", "text", "en", "slug", "url");

  private final ColumnMapping columns;
  private final RowCollector collector;
  private final Map<String, Optional<FieldRole>> roles = new HashMap<>();

  public FieldMapper(ColumnMapping columns, RowCollector collector) {
    this.columns = columns;
    this.collector = collector;
  }

  /** The name of the record's best field for this role, or null if it has none. */
  public @Nullable String find(JsonNode record, FieldRole role) {
    String best = null;
    for (Map.Entry<String, JsonNode> field : record.properties()) {
      String name = field.getKey();
      if (roleOf(name) == role && (best == null || role.rank(name) < role.rank(best))) {
        best = name;
      }
    }
    return best;
  }

  public String textField() {
    return columns.byRole().getOrDefault(FieldRole.TEXT, FieldRole.TEXT.field());
  }

  public @Nullable FieldRole roleOf(String field) {
    if (roles.size() > MAX_REMEMBERED_NAMES) {
      roles.clear();
    }
    return roles.computeIfAbsent(field, it -> Optional.ofNullable(columns.roleOf(it))).orElse(null);
  }

  /**
   * Turns the record into a row, and modifies it in doing so. Fields without a role become the
   * row's extra fields.
   */
  public Row row(ObjectNode record) {
    Set<FieldRole> given = EnumSet.noneOf(FieldRole.class);
    for (Map.Entry<String, JsonNode> field : record.properties()) {
      Optional.ofNullable(roleOf(field.getKey())).ifPresent(given::add);
    }
    Draft.ExportedStatus exportedStatus = exportedStatus(record);
    if (exportedStatus != null) {
      // In an export, a field under any other name than its role's own is an extra one.
      given.removeIf(role -> !record.has(role.field()));
      return exported(record, exportedStatus, given);
    }
    for (FieldRole role : given) {
      String value = scalar(record.path(find(record, role))).strip();
      if (SPREADSHEET_ERROR.matcher(value).matches()) {
        return new Row.Rejected(
            "the %s is a spreadsheet's error, %s".formatted(role.field(), value));
      }
    }
    JsonNode text = take(record, FieldRole.TEXT);
    String stamped = collector.clean(text.isArray() ? joined(text, "\n") : scalar(text));
    String wording = ValueCleaner.unquoted(BotStamp.move(stamped, record, collector));
    if (wording.isEmpty()) {
      return NO_TEXT;
    }
    if (text.isNumber() || text.isBoolean()) {
      return new Row.Rejected("the text is not a string");
    }
    String author = ValueCleaner.cleanAuthor(collector.clean(takeName(record, FieldRole.AUTHOR)));
    if (author != null && areSwapped(wording, author)) {
      collector.warnAboutNextRow("the text looks like a name, and the author like a text.");
    }
    String source = Params.text(collector.clean(takeName(record, FieldRole.SOURCE)));
    List<String> tags =
        tags(take(record, FieldRole.TAGS), collector::clean).stream().distinct().toList();
    String language = takeLanguage(record, false);
    return new Row.Parsed(
        new Draft(wording, author, tags, source, language, extra(record), null), given);
  }

  private static boolean areSwapped(String text, String author) {
    return !ValueClassifier.endsSentence(text)
        && ValueClassifier.endsSentence(author)
        && ValueClassifier.isName(text)
        && ValueClassifier.isProse(author);
  }

  /**
   * Reads a record that Quotidian exported. Its values were cleaned at their first import, so they
   * are kept exactly.
   */
  private Row exported(
      ObjectNode record, Draft.ExportedStatus exportedStatus, Set<FieldRole> given) {
    String text = scalar(remove(record, FieldRole.TEXT.field()));
    String author = Params.text(scalar(remove(record, FieldRole.AUTHOR.field())));
    String source = Params.text(scalar(remove(record, FieldRole.SOURCE.field())));
    List<String> tags = tags(remove(record, FieldRole.TAGS.field()), tag -> tag);
    if (JsonTrees.parse(scalar(remove(record, ExportFields.OVERFLOW)))
        instanceof ObjectNode overflow) {
      record.setAll(overflow);
    }
    String language = takeLanguage(record, true);
    return text.isBlank()
        ? NO_TEXT
        : new Row.Parsed(
            new Draft(text, author, tags, source, language, extra(record), exportedStatus), given);
  }

  private static Draft.@Nullable ExportedStatus exportedStatus(ObjectNode record) {
    String label = scalar(remove(record, ExportFields.STATUS));
    long row = remove(record, ExportFields.ROW).asLong();
    long duplicateOf = remove(record, ExportFields.DUPLICATE_OF).asLong();
    for (Status status : Status.values()) {
      if (status.label().equals(label)) {
        return new Draft.ExportedStatus(row, status, duplicateOf);
      }
    }
    return null;
  }

  private JsonNode take(ObjectNode record, FieldRole role) {
    String field = find(record, role);
    if (field == null) {
      return record.missingNode();
    }
    if (role.isGuess(field) && !columns.byRole().containsKey(role)) {
      String cause = "Took the %s from the field %s.";
      collector.warn(
          Remedy.COLUMNS.after(cause.formatted(role.field(), RowCollector.excerpt(field))));
    }
    return remove(record, field);
  }

  /**
   * Removes the first language field that holds a BCP 47 tag, and returns the tag. In an exported
   * record, any other name or spelling than the export's own is an extra field.
   */
  private @Nullable String takeLanguage(ObjectNode record, boolean exported) {
    boolean unreadable = false;
    for (Map.Entry<String, JsonNode> field : record.properties()) {
      String name = field.getKey();
      if (exported ? !name.equals(ExportFields.LANGUAGE) : roleOf(name) != FieldRole.LANGUAGE) {
        continue;
      }
      JsonNode value = field.getValue();
      String text = value.isTextual() ? ValueCleaner.clean(value.asText()) : value.toString();
      String tag = value.isTextual() && Languages.isTag(text) ? Languages.parse(text) : null;
      if (tag != null && (!exported || tag.equals(value.asText()))) {
        record.remove(name);
        return tag;
      }
      unreadable |= !value.isNull() && !text.isEmpty();
    }
    record
        .properties()
        .removeIf(
            field ->
                roleOf(field.getKey()) == FieldRole.LANGUAGE
                    && field.getValue().equals(EMPTY_CELL));
    if (unreadable) {
      collector.warnAboutNextRow(
          "the language is not written as a BCP 47 tag, such as en or pt-BR, so it was kept as an"
              + " extra field. Such rows take the import's language, if it has one.");
    }
    return null;
  }

  /**
   * Reads a name from a string, an array or an object. An object's other fields are moved to the
   * record, as in {@code author.born}.
   */
  private String takeName(ObjectNode record, FieldRole role) {
    JsonNode value = take(record, role);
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
    object.fieldNames().forEachRemaining(key -> keys.put(FieldRole.key(key), key));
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

  private static List<String> tags(JsonNode value, UnaryOperator<String> clean) {
    String cell = scalar(value).strip();
    JsonNode list = cell.startsWith("[") ? JsonTrees.parse(cell) : value;
    Stream<String> tags;
    if (list != null && list.isContainerNode()) {
      tags =
          (list.isArray() ? names(list).stream() : Stream.of(takeName((ObjectNode) list)))
              .map(clean);
    } else {
      tags = TAG_SEPARATOR.splitAsStream(clean.apply(cell)).map(String::strip);
    }
    return tags.filter(tag -> !tag.isEmpty()).toList();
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

  static Map<String, String> extra(ObjectNode record) {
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
