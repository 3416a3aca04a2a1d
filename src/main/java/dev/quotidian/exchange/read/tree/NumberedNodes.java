package dev.quotidian.exchange.read.tree;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import java.util.function.IntSupplier;
import org.jspecify.annotations.Nullable;

/** Makes objects and strings that know their line, so that a record deep in a tree can be cited. */
final class NumberedNodes extends JsonNodeFactory {
  private transient IntSupplier line = () -> 1;

  void numberBy(IntSupplier line) {
    this.line = line;
  }

  /** The line that is being read. */
  int line() {
    return line.getAsInt();
  }

  static int lineOf(JsonNode value, int otherwise) {
    JsonNode first = value.isArray() ? value.path(0) : value;
    return first instanceof NumberedObject object
        ? object.line
        : first instanceof NumberedText text ? text.line : otherwise;
  }

  /** Whether the object had two values for one field, as when two records have run together. */
  static boolean lostAValue(ObjectNode record) {
    return record instanceof NumberedObject object && object.lostAValue;
  }

  @Override
  public ObjectNode objectNode() {
    return new NumberedObject(line());
  }

  @Override
  public TextNode textNode(String text) {
    return textNode(text, line());
  }

  TextNode textNode(String text, int line) {
    return new NumberedText(text, line);
  }

  @SuppressWarnings("unchecked") // inherited from ObjectNode.deepCopy
  private static final class NumberedObject extends ObjectNode {
    private final int line;
    private boolean lostAValue;

    NumberedObject(int line) {
      super(JsonNodeFactory.instance);
      this.line = line;
    }

    @Override
    public @Nullable JsonNode replace(String name, JsonNode value) {
      JsonNode earlier = super.replace(name, value);
      lostAValue |= earlier != null && !earlier.equals(value);
      return earlier;
    }
  }

  private static final class NumberedText extends TextNode {
    private final int line;

    NumberedText(String text, int line) {
      super(text);
      this.line = line;
    }
  }
}
