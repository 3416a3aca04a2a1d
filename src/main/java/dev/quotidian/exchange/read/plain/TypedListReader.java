package dev.quotidian.exchange.read.plain;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.quotidian.exchange.read.row.Attribution;
import dev.quotidian.exchange.read.row.BotStamp;
import dev.quotidian.exchange.read.row.LineReader;
import dev.quotidian.exchange.read.row.Row;
import dev.quotidian.exchange.read.row.RowCollector;
import dev.quotidian.exchange.read.value.ValueClassifier;
import dev.quotidian.exchange.read.value.ValueCleaner;
import java.io.IOException;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Reads lists as people type them: {@code "Text" - Author}, numbered or not, with the author after
 * the text, before it or on a line below.
 */
public final class TypedListReader {
  private static final Pattern BULLET =
      Pattern.compile("(?:>\\s?|(?:[Qq]uote )?#\\d{1,6}[:.]\\s+|\\d{1,6}[.)]\\s+|[*•·]\\s+){1,3}");
  static final Pattern DASHED = Pattern.compile("(?:-{1,3}|[–—―]{1,2}|~)\\s*+(\\S.*)");
  private static final Pattern DECORATION = Pattern.compile("#+ .*|//.*|%%.*|[-=*_~#%\\s]*");
  private static final Pattern TITLE = Pattern.compile("[^.!?…。！？\"“„«]{1,80}");
  private static final int MAX_PENDING = 200;

  private final RowCollector collector;
  private final Style style;

  /**
   * How a list is laid out.
   *
   * @param inParagraphs blank lines separate the quotes, so adjacent lines belong to the same quote
   * @param bareSpeakers most entries are of the form {@code Mira Vell: Go slowly.}
   */
  private record Style(boolean mostlyAttributed, boolean inParagraphs, boolean bareSpeakers) {}

  /**
   * Lines that have no author yet. An empty string at the end stands for a blank line after them.
   */
  private final List<String> pending = new ArrayList<>();

  private int pendingLength;
  private int firstLine;

  /** What a bot stamped on the entry's last line. */
  private ObjectNode stamp = JsonNodeFactory.instance.objectNode();

  private TypedListReader(RowCollector collector, Style style) {
    this.collector = collector;
    this.style = style;
  }

  public static void read(LineReader lines, String sample, RowCollector collector)
      throws IOException {
    List<Row> rows = trialRead(sample);
    long attributed = countAttributed(rows);
    long paragraphs = sample.strip().lines().filter(String::isBlank).count() + 1;
    long speakers =
        bareLines(sample, JsonNodeFactory.instance.objectNode()).stream()
            .filter(
                line ->
                    Attribution.splitAtColon(line) != null
                        && Attribution.splitAtDash(line, true) == null)
            .count();
    boolean bareSpeakers = speakers * 2 > rows.size();
    boolean inParagraphs = paragraphs > 1 && attributed <= paragraphs;
    new TypedListReader(
            collector, new Style(attributed * 2 >= rows.size(), inParagraphs, bareSpeakers))
        .read(lines);
  }

  /** The share of the sample's entries that name an author. */
  public static double attributedShare(String sample) throws IOException {
    List<Row> rows = trialRead(sample);
    return countAttributed(rows) / Math.max(1.0, rows.size());
  }

  /** Reads the sample with default settings, to learn how the list is laid out. */
  private static List<Row> trialRead(String sample) throws IOException {
    List<Row> rows = new ArrayList<>();
    RowCollector collector = new RowCollector((row, place) -> rows.add(row), true);
    new TypedListReader(collector, new Style(false, false, true))
        .read(new LineReader(new StringReader(sample)));
    return rows;
  }

  private static long countAttributed(List<Row> rows) {
    return rows.stream()
        .filter(row -> row instanceof Row.Parsed e && e.draft().author() != null)
        .count();
  }

  /** Whether the sample has one quote per line, as opposed to running text or something else. */
  public static boolean isOnePerLine(String sample) {
    ObjectNode stamps = JsonNodeFactory.instance.objectNode();
    List<String> lines = bareLines(sample, stamps);
    long whole =
        lines.stream()
            .filter(
                l ->
                    !ValueClassifier.startsInLowerCase(l)
                        && (ValueClassifier.endsSentence(l) || ValueCleaner.isQuoted(l)))
            .count();
    return lines.size() > 1 && (whole >= 0.75 * lines.size() || stamps.has("game"));
  }

  private static List<String> bareLines(String sample, ObjectNode stamps) {
    RowCollector unheard = new RowCollector((row, place) -> {}, true);
    return sample
        .lines()
        .map(line -> bare(line, stamps, unheard))
        .filter(line -> !DECORATION.matcher(line).matches())
        .toList();
  }

  private void read(LineReader lines) throws IOException {
    for (LineReader.TextLine line; (line = lines.next()) != null; ) {
      if (line.tooLong()) {
        flush();
        collector.add(LineReader.TOO_LONG, line.number(), line.text());
      } else if (!line.isFence()) {
        addLine(line);
      }
    }
    flush();
  }

  /** A line without its bullet, or a bot's stamp. */
  private static String bare(String line, ObjectNode stamp, RowCollector collector) {
    String text = BotStamp.move(collector.clean(line), stamp, collector);
    Matcher bullet = BULLET.matcher(text);
    return bullet.lookingAt() ? text.substring(bullet.end()) : text;
  }

  private void addLine(LineReader.TextLine raw) {
    ObjectNode stamped = JsonNodeFactory.instance.objectNode();
    String line = bare(raw.text(), stamped, collector);
    if (DECORATION.matcher(line).matches()) {
      if (!pending.isEmpty() && !afterBlankLine()) {
        pending.add("");
      }
      if (line.codePoints().anyMatch(Character::isLetterOrDigit)) {
        collector.skip(raw.number(), line, "a heading or a comment");
      }
      return;
    }
    Matcher dashed = DASHED.matcher(line);
    String text = dashed.matches() ? dashed.group(1) : line;
    if (!pending.isEmpty() && isAttributionLine(text, dashed.matches())) {
      String quote = drain();
      stamp.setAll(stamped);
      add(Attribution.parse(text), quote, quote + "\n— " + text);
      return;
    }
    if (!pending.isEmpty() && !continues(text)) {
      flush();
    }
    boolean inQuotes = !pending.isEmpty() && ValueCleaner.hasUnclosedQuote(pendingText());
    boolean attributed = split(inQuotes ? pendingText() + "\n" + text : text) != null;
    if (attributed
        && !inQuotes
        && !style.inParagraphs
        && !ValueClassifier.startsInLowerCase(text)
        && isFinished()) {
      flush();
    }
    firstLine = pending.isEmpty() ? raw.number() : firstLine;
    stamp = stamped;
    pending.add(text);
    pendingLength += text.length();
    if (attributed) {
      String whole = drain();
      Attribution.AttributedText split = split(whole);
      add(
          split == null ? Attribution.NONE : split.attribution(),
          split == null ? whole : split.text(),
          whole);
    } else if (!stamp.isEmpty()) {
      flush();
    }
  }

  private Attribution.@Nullable AttributedText split(String text) {
    return Attribution.split(text, style.bareSpeakers);
  }

  private void add(Attribution attribution, String text, String source) {
    collector.add(attribution.toRow(ValueCleaner.unquoted(text), stamp), firstLine, source);
    stamp = JsonNodeFactory.instance.objectNode();
  }

  private boolean isAttributionLine(String text, boolean dashed) {
    if (dashed) {
      return ValueClassifier.isName(text)
          && !ValueCleaner.isQuoted(text)
          && Attribution.splitAtDash(text, true) == null;
    }
    return !afterBlankLine()
        && ValueCleaner.isQuoted(pendingText())
        && ValueClassifier.isName(text)
        && Attribution.split(text, true) == null
        && ValueCleaner.closingMark(text) < 0;
  }

  /** Whether this line may belong to the same quote as the pending ones. */
  private boolean continues(String line) {
    return !afterBlankLine()
        && pending.size() < MAX_PENDING
        && pendingLength < 20_000
        && !ValueCleaner.isQuoted(pending.get(0))
        && ValueCleaner.closingMark(line) < 0
        && !ValueCleaner.hasUnclosedQuote(line);
  }

  private boolean isFinished() {
    return pending.isEmpty() || !pending.get(pending.size() - 1).endsWith(",");
  }

  private boolean afterBlankLine() {
    return pending.get(pending.size() - 1).isEmpty();
  }

  private String pendingText() {
    return String.join("\n", pending).strip();
  }

  private String drain() {
    String text = pendingText();
    pending.clear();
    pendingLength = 0;
    return text;
  }

  /**
   * Adds the pending lines as quotes without an author. Each line is a quote, unless it continues
   * the line above.
   */
  private void flush() {
    String all = drain();
    if (all.isEmpty()) {
      return;
    }
    List<String> texts =
        ValueCleaner.isQuoted(all) || (style.inParagraphs && style.mostlyAttributed)
            ? List.of(all)
            : List.of(all.split(style.mostlyAttributed ? "(?<!,)\n(?!\\p{Ll})" : "\n"));
    for (String text : texts) {
      boolean title = collector.count() == 0 && TITLE.matcher(text).matches();
      if (style.mostlyAttributed && (title || text.endsWith(":"))) {
        collector.skip(firstLine, text, "a heading");
      } else {
        if (style.mostlyAttributed) {
          collector.warnAboutNextRow("no author was found, so the whole line is the text.");
        }
        add(Attribution.NONE, text, text);
      }
      firstLine += (int) text.lines().count();
    }
  }
}
