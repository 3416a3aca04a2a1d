package dev.quotidian.exchange.read.tree;

import com.fasterxml.jackson.core.JsonParseException;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.io.IOContext;
import com.fasterxml.jackson.dataformat.yaml.YAMLFactory;
import com.fasterxml.jackson.dataformat.yaml.YAMLParser;
import dev.quotidian.exchange.read.row.JsonTrees;
import dev.quotidian.exchange.read.row.Place;
import dev.quotidian.exchange.read.row.UnreadableFile;
import dev.quotidian.text.compare.Feature;
import java.io.IOException;
import java.io.Reader;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.events.AliasEvent;
import org.yaml.snakeyaml.events.CollectionEndEvent;
import org.yaml.snakeyaml.events.CollectionStartEvent;
import org.yaml.snakeyaml.events.Event;
import org.yaml.snakeyaml.events.NodeEvent;
import org.yaml.snakeyaml.events.ScalarEvent;

/**
 * Jackson's streaming YAML parser, which makes no objects of tags, with aliases expanded. Jackson's
 * own {@code YAMLAnchorReplayingParser} silently drops an alias that is inside an anchor.
 */
final class YamlParser extends YAMLParser {
  /** What anchors may hold and aliases add, together: characters, and some more for each event. */
  private static final long MAX_EXPANSION = 32_000_000;

  private static final long EVENT_SIZE = 100;

  private record Anchor(String name, int depth, List<Event> events) {}

  private final ValueLimit limit;
  private final Map<String, List<Event>> anchored = new HashMap<>();
  private final Deque<Anchor> open = new ArrayDeque<>();
  private final Deque<Event> replay = new ArrayDeque<>();
  private int depth;
  private long expansion;

  private YamlParser(IOContext context, int features, LoaderOptions options, ValueLimit reader) {
    super(
        context,
        features,
        Feature.collectDefaults() | Feature.PARSE_BOOLEAN_LIKE_WORDS_AS_STRINGS.getMask(),
        options,
        null,
        reader);
    this.limit = reader;
  }

  static JsonParser of(ValueLimit reader) throws IOException {
    LoaderOptions options = new LoaderOptions();
    options.setCodePointLimit(Integer.MAX_VALUE);
    return new YAMLFactory(
        YAMLFactory.builder()
            .streamReadConstraints(JsonTrees.LIMITS)
            .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)) {
      @Override
      protected YAMLParser _createParser(Reader ignored, IOContext context) {
        return new YamlParser(context, _parserFeatures, options, reader);
      }
    }.createParser(reader);
  }

  /** YAML would make 7 of an author called 007, and 8 of the tag 010. */
  @Override
  protected JsonToken _decodeNumberScalar(String value, int length) throws IOException {
    return value.matches("0|-?[1-9]\\d*")
        ? super._decodeNumberScalar(value, length)
        : JsonToken.VALUE_STRING;
  }

  @Override
  protected Event getEvent() throws IOException {
    limit.restart();
    boolean replayed = !replay.isEmpty();
    Event event = replayed ? replay.remove() : super.getEvent();
    if (event instanceof AliasEvent alias) {
      if (!anchored.containsKey(alias.getAnchor())) {
        throw new JsonParseException(
            this, "no anchor comes before *" + Place.shortened(alias.getAnchor()));
      }
      replay.addAll(anchored.get(alias.getAnchor()));
      return getEvent();
    }
    if (event instanceof ScalarEvent scalar && isCutByHash(scalar)) {
      throw new JsonParseException(
          this,
          "YAML takes the # for the start of a comment. Put quotation marks round the text, or a space after the #");
    }
    if (!replayed && event instanceof NodeEvent node && node.getAnchor() != null) {
      open.push(new Anchor(node.getAnchor(), depth, new ArrayList<>()));
    }
    depth +=
        event instanceof CollectionStartEvent ? 1 : event instanceof CollectionEndEvent ? -1 : 0;
    long size = EVENT_SIZE + (event instanceof ScalarEvent scalar ? scalar.getValue().length() : 0);
    expansion += size * (open.size() * 5L + (replayed ? 1 : 0));
    if (expansion > MAX_EXPANSION) {
      throw new UnreadableFile(
          "The YAML's anchors and aliases expand too far. Write the quotes out in full.");
    }
    open.forEach(anchor -> anchor.events.add(event));
    if (!open.isEmpty() && open.element().depth == depth) {
      anchored.put(open.element().name, open.pop().events);
    }
    return event;
  }

  /** Whether a text with no quotation marks runs into a hash, as in {@code We are #1}. */
  private static boolean isCutByHash(ScalarEvent scalar) {
    int[] ahead = scalar.getEndMark().getBuffer();
    int at = scalar.getEndMark().getPointer();
    return scalar.isPlain()
        && !scalar.getValue().isEmpty()
        && new String(ahead, at, Math.min(3, ahead.length - at)).matches(" #\\d");
  }
}
