package dev.quotidian.exchange.read.plain;

import dev.quotidian.exchange.read.row.Attribution;
import dev.quotidian.exchange.read.value.ValueClassifier;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * One quote or one note in a Markdown block. Quotes that are typed with no empty line between them
 * are a single block to Markdown.
 *
 * @param offset how many of the block's lines that are not blank come before it
 */
record BlockPart(String text, int offset, boolean isNote) {
  /** A callout's title, an address, a line of tags, or a field that an app lists beside a quote. */
  private static final Pattern NOTE =
      Pattern.compile(
          "(?i)\\[!\\w+\\].*|(?:- )?(?:https?://\\S+|(?:#\\p{L}\\S*+ *+){1,50})"
              + "|(?:- note|(?:- )?(?:author|category|date|source|(?:document )?tags|(?:full )?title|url)):.*");

  private static final Pattern AUTHOR_LABEL = Pattern.compile("(?i)^(?:- )?author: *");

  /** Cuts a block's words after each attribution, and round each note. */
  static List<BlockPart> of(String block) {
    List<BlockPart> parts = new ArrayList<>();
    List<String> lines = block.lines().toList();
    StringBuilder text = new StringBuilder();
    String previous = "";
    int start = 0;
    int offset = 0;
    for (int i = 0; i < lines.size(); i++) {
      String line =
          previous.isEmpty() ? lines.get(i) : AUTHOR_LABEL.matcher(lines.get(i)).replaceFirst("— ");
      if (line.isBlank()) {
        text.append('\n');
      } else if (NOTE.matcher(line).matches()) {
        parts.add(new BlockPart(line, offset++, true));
      } else {
        start = previous.isEmpty() ? offset : start;
        offset++;
        text.append(line).append('\n');
        String next = i + 1 < lines.size() ? lines.get(i + 1) : "";
        previous = endsQuote(previous, line, next) ? "" : line;
        if (previous.isEmpty()) {
          parts.add(new BlockPart(text.toString().strip(), start, false));
          text.setLength(0);
        }
      }
    }
    if (!previous.isEmpty()) {
      parts.add(new BlockPart(text.toString().strip(), start, false));
    }
    parts.sort(Comparator.comparingInt(BlockPart::offset));
    return parts;
  }

  /** Whether the line ends in an author's name, and is no dialogue or item of a list. */
  private static boolean endsQuote(String previous, String line, String next) {
    boolean sentence = ValueClassifier.endsSentence(line);
    Matcher dashed = TypedListReader.DASHED.matcher(line);
    if (line.endsWith(",")) {
      return false;
    } else if (!dashed.matches()) {
      return !sentence
          && !ValueClassifier.startsInLowerCase(next)
          && Attribution.splitAtDash(line, true) != null;
    }
    boolean inSeries = isDashed(previous) && (sentence || !ValueClassifier.endsSentence(previous));
    boolean isSpeech = sentence && (isDashed(next) || ValueClassifier.words(line).size() > 5);
    return ValueClassifier.isName(dashed.group(1))
        && !(previous.isEmpty() || previous.endsWith(":") || inSeries || isSpeech);
  }

  private static boolean isDashed(String line) {
    return TypedListReader.DASHED.matcher(line).matches();
  }

  /**
   * Finds the attribution on a last line of its own, unless that is dialogue or the end of a list,
   * or else in the line.
   */
  Attribution.@Nullable AttributedText attributed() {
    int end = text.lastIndexOf('\n');
    String last = text.substring(end + 1);
    String above = text.substring(text.lastIndexOf('\n', end - 1) + 1, Math.max(0, end));
    if (last.startsWith("- ") && above.startsWith("- ") && !ValueClassifier.endsSentence(above)) {
      return null;
    }
    Matcher dashed = TypedListReader.DASHED.matcher(last);
    boolean named =
        dashed.matches()
            ? ValueClassifier.isName(dashed.group(1)) || !ValueClassifier.endsSentence(last)
            : above.isEmpty()
                && last.contains(" ")
                && ValueClassifier.isName(last)
                && !ValueClassifier.endsSentence(last);
    if (end > 0 && named) {
      return new Attribution.AttributedText(
          text.substring(0, end).strip(),
          Attribution.parse(dashed.matches() ? dashed.group(1) : last));
    }
    return Attribution.split(text, false);
  }
}
