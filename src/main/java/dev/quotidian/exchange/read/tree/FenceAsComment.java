package dev.quotidian.exchange.read.tree;

import java.io.FilterReader;
import java.io.IOException;
import java.io.Reader;

/** Makes comments of the code fence round YAML, no line of which can start with a backtick. */
final class FenceAsComment extends FilterReader {
  private boolean atLineStart = true;

  FenceAsComment(Reader in) {
    super(in);
  }

  @Override
  public int read(char[] buffer, int from, int length) throws IOException {
    int count = super.read(buffer, from, length);
    for (int i = from; i < from + count; i++) {
      if (atLineStart && buffer[i] == '`') {
        buffer[i] = '#';
      }
      atLineStart = buffer[i] == '\n' || buffer[i] == '\r';
    }
    return count;
  }
}
