package dev.quotidian.exchange.read.tree;

import java.io.FilterReader;
import java.io.IOException;
import java.io.Reader;

/**
 * Mends YAML that was copied from a page or a chat. A code fence becomes a comment, and a no-break
 * space becomes a plain one in an indent or after a key, where YAML would take it for text.
 */
final class PastedYaml extends FilterReader {
  private static final char NO_BREAK_SPACE = '\u00A0';

  private enum Position {
    LINE_START,
    INDENT,
    KEY,
    AFTER_COLON,
    VALUE
  }

  private final boolean fenced;
  private Position position = Position.LINE_START;

  PastedYaml(Reader in, String sample) {
    super(in);
    fenced = sample.stripLeading().startsWith("```");
  }

  @Override
  public int read(char[] buffer, int from, int length) throws IOException {
    int count = super.read(buffer, from, Math.max(1, length - 2));
    // YamlParser looks for " #1" within one read, so no read ends inside that.
    while (count > 0
        && count < length
        && " #".indexOf(buffer[from + count - 1]) >= 0
        && super.read(buffer, from + count, 1) > 0) {
      count++;
    }
    for (int i = from; i < from + count; i++) {
      if (buffer[i] == '`' && fenced && position == Position.LINE_START) {
        buffer[i] = '#';
      } else if (buffer[i] == NO_BREAK_SPACE
          && position != Position.KEY
          && position != Position.VALUE) {
        buffer[i] = ' ';
      } else if (Character.isISOControl(buffer[i]) && "\t\n\r\u0085".indexOf(buffer[i]) < 0) {
        // YAML allows no control characters. Cleaning drops this one, as it would have them.
        buffer[i] = '\uFEFF';
      }
      position = buffer[i] == '\n' || buffer[i] == '\r' ? Position.LINE_START : after(buffer[i]);
    }
    return count;
  }

  private Position after(char c) {
    return switch (position) {
      case LINE_START, INDENT -> c == ' ' || c == '-' ? Position.INDENT : Position.KEY;
      case KEY -> c == ':' ? Position.AFTER_COLON : c == NO_BREAK_SPACE ? Position.VALUE : position;
      case AFTER_COLON, VALUE -> Position.VALUE;
    };
  }
}
