package dev.quotidian.exchange.read.value;

import dev.quotidian.text.analysis.Normaliser;
import java.text.Normalizer;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.unbescape.html.HtmlEscape;

/**
 * Cleans imported values of formatting, such as control characters and enclosing quotation marks,
 * without changing their words.
 */
public final class ValueCleaner {
  private static final Pattern TERMINAL_CODE = Pattern.compile("\\e\\[[0-9;]{0,30}[A-Za-z]");
  private static final Pattern FORMULA = Pattern.compile("'*+\\s*+[=+\\-@]|'*+[\t\r]");
  private static final Pattern HTML =
      Pattern.compile("(?i)( ?<br ?/?>(?: |\\r?\\n)?)|&(?:#x?[0-9a-f]{1,7}|[a-z][a-z0-9]{1,30});");
  private static final String OPENING = "\"“„«»‘'「『”";

  /** For each mark in {@link #OPENING}, the marks that can close it, the usual one first. */
  private static final List<String> CLOSING =
      List.of("\"”", "”\"", "“”", "»", "«", "’", "'", "」", "』", "”");

  private ValueCleaner() {}

  /** Whether a spreadsheet would run this cell as a formula, ignoring any leading apostrophes. */
  private static boolean resemblesFormula(String cell) {
    return FORMULA.matcher(cell).lookingAt();
  }

  /** Removes the apostrophe that stops a spreadsheet from running a cell as a formula. */
  public static String withoutFormulaEscape(String cell) {
    return cell.startsWith("'") && resemblesFormula(cell) ? cell.substring(1) : cell;
  }

  /** Puts an apostrophe before a cell that a spreadsheet would run as a formula. */
  public static String withFormulaEscape(String cell) {
    return resemblesFormula(cell) ? "'" + cell : cell;
  }

  /** Decodes {@code <br>} and entities. Any other markup, and a bare {@code &}, is text. */
  public static String decodeHtml(String text) {
    return HTML.matcher(text)
        .replaceAll(
            match -> {
              String decoded =
                  match.group(1) != null ? "\n" : HtmlEscape.unescapeHtml(match.group());
              // A browser reads "&copyleft;" as "©left;", but here it is no entity.
              return Matcher.quoteReplacement(decoded.length() > 2 ? match.group() : decoded);
            });
  }

  /**
   * Cleans a name: puts it on one line, and removes a dash before it or a comma after it. Returns
   * null if nothing is left.
   */
  public static @Nullable String cleanAuthor(String raw) {
    String name = clean(raw).replace('\n', ' ').replace('\t', ' ');
    int start = 0;
    int end = name.length();
    while (start < end && "-–—―~ ".indexOf(name.charAt(start)) >= 0) {
      start++;
    }
    while (start < end && ",; ".indexOf(name.charAt(end - 1)) >= 0) {
      end--;
    }
    return start == end ? null : name.substring(start, end);
  }

  /**
   * Repairs mojibake, and removes colour codes, overstriking, control characters and outer spaces.
   */
  public static String clean(String raw) {
    if (raw.chars().allMatch(c -> c >= ' ' && c < 0x7F)) {
      return raw.strip();
    }
    String plain = TERMINAL_CODE.matcher(Normaliser.repair(raw)).replaceAll("");
    StringBuilder kept = new StringBuilder(plain.length());
    boolean decomposed = false;
    for (char c : plain.replace("\r\n", "\n").replace('\r', '\n').toCharArray()) {
      if (c == '\b') {
        kept.setLength(Math.max(0, kept.length() - 1));
      } else if (c == '\n' || c == '\t' || !(Character.isISOControl(c) || c == '\uFEFF')) {
        kept.append(c == '\u00A0' ? ' ' : c);
        decomposed |= c >= '\u0300' && c <= '\u036F';
      }
    }
    return (decomposed ? Normalizer.normalize(kept, Normalizer.Form.NFC) : kept.toString()).strip();
  }

  /** Whether quotation marks enclose the whole text. */
  public static boolean isQuoted(String text) {
    return unquoted(text).length() < text.length();
  }

  /** Whether the text starts with a double quotation mark that is never closed. */
  public static boolean hasUnclosedQuote(String text) {
    return !text.isEmpty() && "\"“„«".indexOf(text.charAt(0)) >= 0 && closingMark(text) < 0;
  }

  /**
   * Removes quotation marks that enclose the whole text. {@code "Yes," she said, "go."} is left
   * unchanged, because its first mark closes before the end.
   */
  public static String unquoted(String text) {
    int last = text.length() - 1;
    if (last < 1) {
      return text;
    }
    int closing = closingMark(text);
    // An unclosed inner mark makes closingMark fail, but the outer pair still encloses the text.
    boolean wraps =
        closing == last || (closing < 0 && closers(text).indexOf(text.charAt(last)) >= 0);
    return wraps ? text.substring(1, last).strip() : text;
  }

  /** The index of the quotation mark that closes the text's first character, or -1. */
  public static int closingMark(String text) {
    String closers = closers(text);
    int depth = 1;
    for (int i = 1; i < text.length() && !closers.isEmpty(); i++) {
      char c = text.charAt(i);
      boolean opener = c == text.charAt(0);
      boolean closer = closers.indexOf(c) >= 0;
      boolean last = i == text.length() - 1;
      boolean beforeWord = !last && Character.isLetterOrDigit(text.charAt(i + 1));
      char before = text.charAt(i - 1);
      if ((c == '\'' || c == '’') && beforeWord && Character.isLetter(before)) {
        continue;
      }
      boolean afterGap = i == 1 || Character.isWhitespace(before) || "([—".indexOf(before) >= 0;
      if (opener
          && (!closer || (afterGap && !last && !Character.isWhitespace(text.charAt(i + 1))))) {
        depth++;
      } else if (closer && --depth == 0) {
        return i;
      }
    }
    return -1;
  }

  private static String closers(String text) {
    int kind = text.isEmpty() ? -1 : OPENING.indexOf(text.charAt(0));
    if (kind < 0) {
      return "";
    }
    // Accept a closing mark of another style only if the text lacks the matching mark.
    String own = CLOSING.get(kind).substring(0, 1);
    return text.indexOf(own, 1) > 0 ? own : CLOSING.get(kind);
  }
}
