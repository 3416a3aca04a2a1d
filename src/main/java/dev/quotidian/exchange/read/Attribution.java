package dev.quotidian.exchange.read;

import com.fasterxml.jackson.databind.node.TextNode;
import dev.quotidian.catalog.Draft;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * What follows the dash in a fortune or a typed line, taken apart: {@code Mira Vell, "Tides"} names
 * an author and a source, {@code Mira Vell (1901-1980)} an author and a note.
 */
record Attribution(@Nullable String author, @Nullable String source, @Nullable String note) {
  static final Attribution NONE = new Attribution(null, null, null);

  private static final Pattern WORK_FIRST =
      Pattern.compile("([\"“《][^\"“”《》]+[\"”》])(?:,? by |, ?|$)(.*)");
  private static final Pattern NAME_END =
      Pattern.compile(
          "[,，](?! ?(?:Jr|Sr|I{2,3}|IV|fils|père|Ph\\.? ?D|M\\.?D)\\b)"
              + "|(?<=\\p{Ll}{4})\\. | (?=on )"
              + "| (?=[(\\[])|(?=《)| (?:in |from )?(?=[\"“][^\"“”]+[\"”](?! \\p{Lu}))");
  private static final Pattern SURNAME_FIRST =
      Pattern.compile("\\p{Lu}[\\p{L}'’-]+, \\p{Lu}\\p{L}*\\.?(?: ?\\p{Lu}\\.){0,3}");
  private static final Pattern DASH =
      Pattern.compile("(?<=[\\s\\u00A0])(?:-{1,3}|~)|(?<=[.!?…\"”»])(?:-{1,3}|~)|[–—―]{1,2}");
  private static final Pattern LEAD = Pattern.compile("[\\s.,:;]*(?:[-–—―~]+|by )?\\s*");
  private static final Pattern SPEAKER = Pattern.compile("([^:\"“]{2,60}): +(\\S.*)");

  /** A text and the attribution that shared its line. */
  record Split(String text, Attribution attribution) {}

  static Attribution parse(String raw) {
    String line = String.join(" ", Shape.words(Tidy.value(raw)));
    Matcher work = WORK_FIRST.matcher(line);
    if (work.matches()) {
      return Shape.isName(work.group(2))
          ? new Attribution(name(work.group(2)), Tidy.unwrapped(work.group(1)), null)
          : new Attribution(null, Tidy.unwrapped(line), null);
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
        : new Attribution(author, Tidy.unwrapped(rest), null);
  }

  /** Finds an attribution in one line of a typed list, in any of the usual places. */
  static @Nullable Split split(String line) {
    int closing = Tidy.closingMark(line);
    if (closing == line.length() - 1) {
      return null;
    }
    if (closing > 0) {
      String rest = line.substring(closing + 1);
      Matcher lead = LEAD.matcher(rest);
      String credit = lead.lookingAt() ? rest.substring(lead.end()) : rest;
      if (credit.startsWith("(") && credit.endsWith(")")) {
        credit = credit.substring(1, credit.length() - 1);
      }
      boolean dashed = DASH.matcher(" " + lead.group()).find() && !Shape.isProse(credit);
      if (dashed || Shape.isName(credit)) {
        return new Split(line.substring(0, closing + 1), parse(credit));
      }
    }
    Split dashed = atDash(line, false);
    if (dashed != null) {
      return dashed;
    }
    Matcher speaker = SPEAKER.matcher(line);
    return speaker.matches() && isSpeaker(speaker.group(1), speaker.group(2))
        ? new Split(speaker.group(2), parse(speaker.group(1)))
        : null;
  }

  /** Splits at the first dash between a finished sentence and a name, or else at the last. */
  static @Nullable Split atDash(String line, boolean onlyAfterSentence) {
    Split found = null;
    Matcher dash = DASH.matcher(line).useTransparentBounds(true);
    // No name is longer than this, and a line of dashes must not take quadratic time.
    dash.region(Math.max(0, line.length() - 300), line.length());
    while (dash.find()) {
      String left = line.substring(0, dash.start()).strip();
      String right = line.substring(dash.end()).strip();
      if (left.isEmpty() || !(Shape.isName(right) || Shape.isName(left))) {
        continue;
      }
      boolean finished = Shape.endsSentence(left) || Tidy.isWrapped(left);
      if (!Shape.isName(right) || Tidy.isWrapped(right)) {
        if (!onlyAfterSentence && found == null && isSpeaker(left, right)) {
          return new Split(right, parse(left));
        }
      } else if (finished) {
        return new Split(left, parse(right));
      } else if (!onlyAfterSentence) {
        found = new Split(left, parse(right));
      }
    }
    return found;
  }

  Row.Entry credit(String text) {
    Map<String, String> extra =
        note == null ? Map.of() : Map.of("note", JsonTrees.write(TextNode.valueOf(note)));
    return new Row.Entry(new Draft(text, author, List.of(), source, extra, null));
  }

  private static boolean isSpeaker(String name, String speech) {
    return Shape.isName(name)
        && !Shape.startsInLowerCase(speech)
        && (Tidy.isWrapped(speech) || (Shape.words(name).size() > 1 && Shape.isProse(speech)));
  }

  private static @Nullable String name(String raw) {
    String name = Tidy.author(raw);
    return name == null ? null : Shape.withoutFullStop(name);
  }
}
