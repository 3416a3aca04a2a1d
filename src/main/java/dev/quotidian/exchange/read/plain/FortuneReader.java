package dev.quotidian.exchange.read.plain;

import dev.quotidian.catalog.model.Draft;
import dev.quotidian.exchange.read.row.Attribution;
import dev.quotidian.exchange.read.row.LineReader;
import dev.quotidian.exchange.read.row.Row;
import dev.quotidian.exchange.read.row.RowCollector;
import dev.quotidian.exchange.read.value.ValueClassifier;
import dev.quotidian.exchange.read.value.ValueCleaner;
import dev.quotidian.web.request.Params;
import java.io.IOException;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Reads fortune files: entries separated by lines of {@code %}, each with an optional {@code --
 * Author}.
 */
public final class FortuneReader {
  /**
   * U+2060 WORD JOINER, which is invisible. The fortune format has no escapes, so an entry that
   * would be misread is exported with this mark before each line of its text and round its author.
   */
  public static final String LITERAL_MARK = "\u2060";

  private static final Pattern ATTRIBUTION =
      Pattern.compile("(\\s*+)(?:-{2,3}|[–—―]{1,2}|[-~] )\\s*+(\\S.*)");
  private static final Pattern LABELLED_AUTHOR = Pattern.compile("作者[:：](.+)");
  private static final Pattern TITLE = Pattern.compile("《(.+)》");

  private static final Pattern COMMENT = Pattern.compile("%%[^%]*[\\p{L}\\d].*");

  private static final int MAX_ATTRIBUTION_LINES = 5;

  private FortuneReader() {}

  public static boolean isDelimiter(String line) {
    String mark = line.stripTrailing();
    return mark.equals("%") || mark.equals("%%");
  }

  public static void read(LineReader lines, RowCollector collector) throws IOException {
    Predicate<LineReader.TextLine> endsEntry =
        line -> isDelimiter(line.text()) || COMMENT.matcher(line.text()).matches();
    for (Passage entry; (entry = Passage.next(lines, endsEntry)) != null; ) {
      if (!entry.text().isBlank()) {
        Row row = entry.tooLong() ? LineReader.TOO_LONG : parse(entry.text());
        collector.add(row, entry.line(), entry.text().stripTrailing());
      }
      if (entry.end() != null && COMMENT.matcher(entry.end().text()).matches()) {
        collector.skip(entry.end().number(), entry.end().text(), "a comment");
      }
    }
  }

  /** Whether this entry, written without escaping, is read back as exactly these three values. */
  public static boolean readsAs(
      String entry, String text, @Nullable String author, @Nullable String source) {
    Draft read = parse(entry).draft();
    return entry.lines().noneMatch(line -> line.startsWith("%") || line.startsWith("```"))
        && read.text().equals(text)
        && Objects.equals(read.author(), author)
        && Objects.equals(read.source(), source);
  }

  private static Row.Parsed parse(String entry) {
    if (entry.startsWith(LITERAL_MARK)) {
      return literal(entry);
    }
    List<String> lines = ValueCleaner.clean(entry).lines().toList();
    for (int i = lines.size() - 1; i > 0 && i >= lines.size() - MAX_ATTRIBUTION_LINES; i--) {
      Matcher attribution = ATTRIBUTION.matcher(lines.get(i));
      if (attribution.matches() && isAttribution(attribution, lines.get(i - 1))) {
        String rest = String.join(" ", lines.subList(i + 1, lines.size()));
        return Attribution.parse(attribution.group(2) + " " + rest)
            .toRow(text(lines.subList(0, i)));
      }
      if (lines.get(i).isBlank() || !Character.isWhitespace(lines.get(i).charAt(0))) {
        break;
      }
    }
    Row.Parsed poem = poem(lines);
    if (poem != null) {
      return poem;
    }
    String text = text(lines);
    Attribution.AttributedText inline = Attribution.splitAtDash(text, true);
    boolean ownLine =
        !lines.isEmpty() && ATTRIBUTION.matcher(lines.get(lines.size() - 1)).matches();
    return inline == null || ownLine ? Attribution.NONE.toRow(text) : inline.toRow();
  }

  /**
   * Whether a line that starts with a dash is an attribution, and not dialogue or an item of a
   * list.
   */
  private static boolean isAttribution(Matcher line, String previous) {
    Matcher above = ATTRIBUTION.matcher(previous);
    if (above.matches() && above.group(1).equals(line.group(1))) {
      return false;
    }
    return !line.group(1).isEmpty() || ValueClassifier.isName(line.group(2));
  }

  /** Reads a poem with its title and poet above it, as in Chinese collections, or returns null. */
  private static Row.@Nullable Parsed poem(List<String> lines) {
    for (int i = 0; i < Math.min(2, lines.size() - 1); i++) {
      Matcher author = LABELLED_AUTHOR.matcher(lines.get(i).strip());
      if (author.matches()) {
        Matcher title = TITLE.matcher(lines.get(0));
        String source = i == 0 ? null : title.find() ? title.group(1) : lines.get(0).strip();
        return new Attribution(ValueCleaner.cleanAuthor(author.group(1)), source, null)
            .toRow(text(lines.subList(i + 1, lines.size())));
      }
    }
    return null;
  }

  private static String text(List<String> lines) {
    return ValueCleaner.unquoted(
        lines.stream().map(String::stripTrailing).collect(Collectors.joining("\n")).strip());
  }

  /** Reads an entry that an export escaped with {@link #LITERAL_MARK}. */
  private static Row.Parsed literal(String entry) {
    String[] parts = entry.stripTrailing().split("\r?\n\t\t-- " + LITERAL_MARK, 2);
    String text = parts[0].replaceAll("(?<![^\r\n])" + LITERAL_MARK, "");
    if (parts.length == 1) {
      return Attribution.NONE.toRow(text);
    }
    String[] attribution =
        parts[1].replaceAll("(?<=[\r\n])" + LITERAL_MARK, "").split(LITERAL_MARK + "(?:, |$)", 2);
    String source = attribution.length == 1 ? null : Params.text(attribution[1]);
    return new Attribution(Params.text(attribution[0]), source, null).toRow(text);
  }
}
