package dev.quotidian.exchange.read.row;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.quotidian.catalog.model.Draft;
import dev.quotidian.exchange.read.value.ValueClassifier;
import dev.quotidian.exchange.read.value.ValueCleaner;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The parsed attribution of a quote in a fortune file or a typed list, which usually follows a
 * dash. {@code Mira Vell, "Tides"} gives an author and a source; {@code Mira Vell (1901-1980)}
 * gives an author and a note.
 */
public record Attribution(@Nullable String author, @Nullable String source, @Nullable String note) {
  public static final Attribution NONE = new Attribution(null, null, null);

  private static final Pattern WORK_FIRST =
      Pattern.compile("([\"“《][^\"“”《》]+[\"”》])(?:,? by |, ?|$)(.*)");
  private static final Pattern NAME_END =
      Pattern.compile(
          "[,，](?! ?(?:Jr|Sr|I{2,3}|IV|fils|père|Ph\\.? ?D|M\\.?D)\\b)"
              + "|(?<=\\p{Ll}{4})\\. |(?<=\\p{Lu}\\S{0,30}) (?=on )"
              + "| (?=[(\\[])|(?=《)| (?:in |from )?(?=[\"“][^\"“”]+[\"”](?! \\p{Lu}))");
  private static final Pattern SURNAME_FIRST =
      Pattern.compile("\\p{Lu}[\\p{L}'’-]+, \\p{Lu}\\p{L}*\\.?(?: ?\\p{Lu}\\.){0,3}");
  private static final Pattern DASH =
      Pattern.compile("(?<=[\\s\\u00A0])(?:-{1,3}|~)|(?<=[.!?…\"”»])(?:-{1,3}|~)|[–—―]{1,2}");
  private static final Pattern LEAD = Pattern.compile("[\\s.,:;]*(?:[-–—―~]+|by )?\\s*");
  private static final Pattern SPEAKER = Pattern.compile("([^:\"“]{2,60}): +(\\S.*)");

  /** A text and the attribution that shared its line. */
  public record AttributedText(String text, Attribution attribution) {
    public Row.Parsed toRow() {
      return attribution.toRow(ValueCleaner.unquoted(text));
    }
  }

  public static Attribution parse(String raw) {
    String line = String.join(" ", ValueClassifier.words(ValueCleaner.clean(raw)));
    Matcher work = WORK_FIRST.matcher(line);
    if (work.matches()) {
      return ValueClassifier.isName(work.group(2))
          ? new Attribution(name(work.group(2)), ValueCleaner.unquoted(work.group(1)), null)
          : new Attribution(null, ValueCleaner.unquoted(line), null);
    }
    Matcher end = NAME_END.matcher(line);
    if (SURNAME_FIRST.matcher(line).matches() || !end.find()) {
      return new Attribution(name(line), null, null);
    }
    String author = name(line.substring(0, end.start()));
    String rest = line.substring(end.end()).strip();
    if (rest.isEmpty()) {
      return new Attribution(author, null, null);
    }
    return rest.startsWith("(") || rest.startsWith("[")
        ? new Attribution(author, null, rest)
        : new Attribution(author, ValueCleaner.unquoted(rest), null);
  }

  /**
   * Splits a line of a typed list into text and attribution, or returns null if it has no
   * attribution. The attribution may follow a closing quotation mark or a dash, or come first as a
   * speaker's name.
   *
   * @param bareSpeakers whether to split {@code Mira Vell: Go slowly.}, whose speech has no
   *     quotation marks. {@code First Rule: Go slowly.} looks the same.
   */
  public static @Nullable AttributedText split(String line, boolean bareSpeakers) {
    int closing = ValueCleaner.closingMark(line);
    if (closing == line.length() - 1) {
      return null;
    }
    if (closing > 0) {
      String rest = line.substring(closing + 1);
      Matcher lead = LEAD.matcher(rest);
      String attribution = lead.lookingAt() ? rest.substring(lead.end()) : rest;
      if (attribution.startsWith("(") && attribution.endsWith(")")) {
        attribution = attribution.substring(1, attribution.length() - 1);
      }
      boolean wordy =
          ValueClassifier.endsSentence(line.substring(0, closing))
              && !ValueClassifier.endsSentence(attribution)
              && attribution.length() <= 150;
      boolean dashed = DASH.matcher(" " + lead.group()).find();
      boolean likely = (dashed && wordy) || ValueClassifier.isName(attribution);
      // A name after a later dash shows that the quotation marks hold only the text's start.
      if ((dashed && !ValueClassifier.isProse(attribution))
          || (likely && splitAtDash(line, true) == null)) {
        return new AttributedText(line.substring(0, closing + 1), parse(attribution));
      }
    }
    AttributedText dashed = splitAtDash(line, false);
    if (dashed != null) {
      return dashed;
    }
    AttributedText spoken = splitAtColon(line);
    return spoken != null && (bareSpeakers || ValueCleaner.isQuoted(spoken.text)) ? spoken : null;
  }

  /** Splits {@code Mira Vell: Go slowly.}, or returns null. */
  public static @Nullable AttributedText splitAtColon(String line) {
    Matcher speaker = SPEAKER.matcher(line);
    return speaker.matches() && isSpeaker(speaker.group(1), speaker.group(2))
        ? new AttributedText(speaker.group(2), parse(speaker.group(1)))
        : null;
  }

  /**
   * Splits at the first dash between a finished sentence and a name. Unless {@code
   * onlyAfterSentence} is set, it also accepts a speaker's name before a dash, or else the last
   * dash before a name.
   */
  public static @Nullable AttributedText splitAtDash(String line, boolean onlyAfterSentence) {
    AttributedText found = null;
    Matcher dash = DASH.matcher(line).useTransparentBounds(true);
    // Search only the line's end: no name is longer than this, and a line of dashes must not take
    // quadratic time.
    dash.region(Math.max(0, line.length() - 300), line.length());
    while (dash.find()) {
      String left = line.substring(0, dash.start()).strip();
      String right = line.substring(dash.end()).strip();
      if (left.isEmpty() || !(ValueClassifier.isName(right) || ValueClassifier.isName(left))) {
        continue;
      }
      boolean finished = ValueClassifier.endsSentence(left) || ValueCleaner.isQuoted(left);
      if (!ValueClassifier.isName(right) || ValueCleaner.isQuoted(right)) {
        if (!onlyAfterSentence && found == null && isSpeaker(left, right)) {
          return new AttributedText(right, parse(left));
        }
      } else if (finished) {
        return new AttributedText(left, parse(right));
      } else if (!onlyAfterSentence) {
        found = new AttributedText(left, parse(right));
      }
    }
    return found;
  }

  /** Makes a row of this text with this attribution. */
  public Row.Parsed toRow(String text) {
    return toRow(text, JsonNodeFactory.instance.objectNode());
  }

  /** The same, with extra fields. */
  public Row.Parsed toRow(String text, ObjectNode extra) {
    if (note != null) {
      extra.put("note", note);
    }
    return new Row.Parsed(
        new Draft(text, author, List.of(), source, null, FieldMapper.extra(extra), null),
        Set.of(FieldRole.TEXT, FieldRole.AUTHOR, FieldRole.SOURCE));
  }

  private static boolean isSpeaker(String name, String speech) {
    // "Oh, do go on now." starts as a name does.
    boolean sentence =
        ValueClassifier.isProse(speech)
            || (ValueClassifier.endsSentence(speech) && ValueClassifier.words(speech).size() > 4);
    return ValueClassifier.isName(name)
        && !ValueClassifier.startsInLowerCase(speech)
        && (ValueCleaner.isQuoted(speech) || (ValueClassifier.words(name).size() > 1 && sentence));
  }

  private static @Nullable String name(String raw) {
    String name = ValueCleaner.cleanAuthor(raw);
    return name == null ? null : ValueClassifier.withoutFullStop(name);
  }
}
