package dev.quotidian.exchange.read.tree;

import com.fasterxml.aalto.stax.InputFactoryImpl;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.quotidian.exchange.read.row.ColumnMapping;
import dev.quotidian.exchange.read.row.FieldRole;
import dev.quotidian.exchange.read.row.JsonTrees;
import dev.quotidian.exchange.read.row.Place;
import dev.quotidian.exchange.read.row.Remedy;
import dev.quotidian.exchange.read.row.RowCollector;
import dev.quotidian.exchange.read.row.UnreadableFile;
import dev.quotidian.exchange.read.value.ValueClassifier;
import java.io.Reader;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.jspecify.annotations.Nullable;

/**
 * Reads XML as JSON trees: attributes and children are fields, and repeated children a list. A list
 * of quotes is handed on as it is read. No DTD is read, so there are no entities but XML's five.
 */
public final class XmlReader {
  /** A group of up to this many quotes is held until it ends, in case its author follows them. */
  private static final int MAX_HELD = 50;

  /** More characters than this between two pieces of a text are no markup. */
  private static final int MAX_MARKED = 10_000;

  /** Markup that belongs to a text even at its start or end. Any other must have words after it. */
  private static final Set<String> INLINE =
      Set.of("a", "b", "br", "em", "i", "l", "line", "p", "q", "span", "strong", "sub", "sup", "u");

  /** Words that continue a sentence, which the element before them must have begun. */
  private static final Pattern GOES_ON = Pattern.compile("\\s*+[\\p{Ll}.,;:!?]");

  private final TreeRecords records;
  private final RowCollector collector;
  private final NumberedNodes nodes = new NumberedNodes();
  private final ValueLimit limit;
  private final XMLStreamReader xml;

  /** The elements round the place that is being read, innermost first. */
  private final Deque<OpenElement> open = new ArrayDeque<>();

  private record OpenElement(String name, @Nullable FieldRole role, ObjectNode fields) {}

  private XmlReader(Reader reader, ColumnMapping columns, RowCollector collector)
      throws XMLStreamException {
    this.records = new TreeRecords(columns, collector);
    this.collector = collector;
    this.limit = new ValueLimit(reader);
    XMLInputFactory factory = new InputFactoryImpl();
    factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
    factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
    factory.setProperty("com.ctc.wstx.lazyParsing", false);
    this.xml = factory.createXMLStreamReader(limit);
    nodes.numberBy(() -> xml.getLocation().getLineNumber());
  }

  public static void read(Reader reader, ColumnMapping columns, RowCollector collector) {
    try {
      new XmlReader(reader, columns, collector).readRoot();
    } catch (XMLStreamException e) {
      String where = e.getLocation() == null ? "" : " at line " + e.getLocation().getLineNumber();
      String reason =
          Place.shortened(String.valueOf(e.getMessage()).replaceAll("(?s)\\s*at \\[row.*", ""));
      throw new UnreadableFile(
          Remedy.FORMAT.after("The XML cannot be read%s: %s.".formatted(where, reason)), e);
    }
  }

  private void readRoot() throws XMLStreamException {
    while (xml.hasNext()) {
      JsonNode root =
          xml.next() == XMLStreamConstants.START_ELEMENT ? element(xml.getLocalName()) : null;
      if (root != null && !(root.isTextual() && root.asText().isEmpty())) {
        records.add(root, nodes.objectNode(), 1);
      }
    }
    records.requireText();
  }

  /** Reads an element. Returns null if it held a list of quotes, which have been added. */
  private @Nullable JsonNode element(String name) throws XMLStreamException {
    if (open.size() == JsonTrees.MAX_DEPTH) {
      throw new UnreadableFile(
          "The XML is nested more than %s deep.".formatted(JsonTrees.MAX_DEPTH));
    }
    FieldRole role = records.fields().roleOf(name);
    boolean isText = role == FieldRole.TEXT && !name.matches("(?i)quot(?:e|ation)s");
    int before = collector.count();
    ObjectNode own = nodes.objectNode();
    for (int i = 0; i < xml.getAttributeCount(); i++) {
      own.put(xml.getAttributeLocalName(i), xml.getAttributeValue(i));
    }
    if (xml.getLocalName().matches("column|field|string|table")) {
      // That is the element's own name, and no author's.
      own.remove("name");
    }
    open.push(new OpenElement(xml.getLocalName(), role, own));
    String words = content(own, isText);
    if (!words.isEmpty() && !own.isEmpty()) {
      boolean quote = isText || (role == null && ValueClassifier.isProse(words));
      own.put(quote ? records.fields().textField() : "name", words);
    }
    boolean isList =
        collector.count() > before
            || (role != null && role != FieldRole.TEXT && own.has("quote"))
            || own.propertyStream()
                .anyMatch(
                    f ->
                        holdsQuotes(f)
                            && (f.getValue().isArray()
                                || (open.size() == 1 && !records.hasText(own))));
    if (isList) {
      addQuotes(own);
      own.properties().forEach(field -> records.skipOther(field.getKey(), field.getValue()));
    }
    open.pop();
    if (isList || own.isEmpty()) {
      return isList ? null : nodes.textNode(words, NumberedNodes.lineOf(own, 1));
    }
    // As in <tags><tag>, where the outer element only wraps the inner ones.
    boolean wraps =
        role != FieldRole.TEXT
            && role != null
            && own.size() == 1
            && records.fields().find(own, role) != null;
    return wraps ? own.elements().next() : own;
  }

  /** Reads up to the element's end. Puts its children among its fields, and returns its words. */
  private String content(ObjectNode own, boolean isText) throws XMLStreamException {
    StringBuilder text = new StringBuilder();
    // The words of unknown children, which are part of the text if it goes on after them.
    StringBuilder marked = new StringBuilder();
    String key = null;
    for (int inline = 0; inline >= 0; ) {
      int event = xml.next();
      if (event == XMLStreamConstants.CHARACTERS || event == XMLStreamConstants.CDATA) {
        if (!xml.isWhiteSpace()) {
          text.append(!text.isEmpty() || GOES_ON.matcher(xml.getText()).lookingAt() ? marked : "");
          marked.setLength(0);
        }
        StringBuilder into = marked.isEmpty() ? text : marked;
        into.append(
            into.isEmpty() || marked.length() >= MAX_MARKED
                ? xml.getText().stripLeading()
                : xml.getText());
      } else if (event == XMLStreamConstants.END_ELEMENT) {
        text.append(inline-- > 0 && xml.getLocalName().matches("p|br|l|line") ? "\0" : "");
      } else if (event == XMLStreamConstants.START_ELEMENT) {
        String name = xml.getLocalName();
        if (INLINE.contains(name) && (!text.isEmpty() || (isText && !name.matches("[aq]")))) {
          inline++;
        } else if (name.equals("key") && open.element().name.equals("dict")) {
          // A property list names each field in the element before it.
          key = xml.getElementText();
        } else {
          String field = key == null ? fieldName() : key;
          JsonNode child = element(field);
          boolean unknown = INLINE.contains(name) || records.fields().roleOf(field) == null;
          if (child != null && unknown && marked.length() < MAX_MARKED) {
            marked.append(child.isTextual() ? child.asText() : child.path("name").asText());
          }
          addChild(own, field, child);
        }
      }
    }
    // XML can't hold a NUL, so it marks the line breaks, and the file's indentation can go.
    return text.toString().replaceAll("\\x00\\s*+|\n[ \t]++", "\n").strip();
  }

  /** A database's dump names each field by an attribute: {@code <column name="author">}. */
  private String fieldName() {
    String name = xml.getLocalName();
    return name.matches("column|field")
        ? Objects.toString(xml.getAttributeValue(null, "name"), name)
        : name;
  }

  private void addChild(ObjectNode own, String name, @Nullable JsonNode child) {
    JsonNode earlier = child == null ? null : own.putIfAbsent(name, child);
    if (earlier != null) {
      ArrayNode list = earlier instanceof ArrayNode array ? array : own.putArray(name).add(earlier);
      if (list.add(child).size() > MAX_HELD && holdsQuotes(Map.entry(name, list))) {
        addQuotes(own);
      }
    }
  }

  private boolean holdsQuotes(Map.Entry<String, JsonNode> field) {
    FieldRole role = records.fields().roleOf(field.getKey());
    JsonNode first = field.getValue().isArray() ? field.getValue().get(0) : field.getValue();
    return first.isTextual()
        ? (role == FieldRole.TEXT && !role.isGuess(field.getKey()))
            || (field.getKey().matches("item|entry|string")
                && !ValueClassifier.isLabel(first.asText()))
        : (role == null || role == FieldRole.TEXT) && records.holdsQuote(field.getValue());
  }

  /** Moves the element's quotes to the records, with the author and source that enclose them. */
  private void addQuotes(ObjectNode own) {
    ObjectNode shared = nodes.objectNode();
    for (OpenElement element : open) {
      for (Map.Entry<String, JsonNode> field : element.fields.properties()) {
        String name = field.getKey();
        FieldRole role = records.fields().roleOf(name);
        if (role == FieldRole.AUTHOR && field.getValue().isArray() && own.has(name)) {
          throw new UnreadableFile(
              "The XML lists quotes and authors side by side. Put each quote and its author in one element.");
        } else if (element.role != null
            && element.role != FieldRole.TEXT
            && name.matches("name|title")) {
          shared.putIfAbsent(element.role.field(), field.getValue());
        } else if (role != null
            && role != FieldRole.TEXT
            && !role.isGuess(name)
            && !field.getValue().isArray()) {
          shared.putIfAbsent(name, field.getValue());
        }
      }
    }
    for (Map.Entry<String, JsonNode> field :
        own.propertyStream().filter(this::holdsQuotes).toList()) {
      JsonNode value = own.remove(field.getKey());
      (value.isArray() ? value.valueStream() : Stream.of(value))
          .forEach(quote -> records.add(quote, shared, nodes.line()));
    }
    limit.restart();
  }
}
