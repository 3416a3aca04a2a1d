package dev.quotidian.exchange.read.tree;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import dev.quotidian.exchange.read.row.FileFormat;
import dev.quotidian.exchange.read.row.JsonTrees;
import dev.quotidian.exchange.read.row.LineReader;
import dev.quotidian.exchange.read.row.Remedy;
import dev.quotidian.exchange.read.row.RowCollector;
import dev.quotidian.exchange.read.row.TextFile;
import dev.quotidian.exchange.read.row.UnreadableFile;
import java.io.IOException;
import java.io.PushbackReader;
import java.io.Reader;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.yaml.snakeyaml.error.MarkedYAMLException;

/** A JSON or YAML file. Either may be in a code fence, and JSON in a script's assignment. */
public final class TreeDocument {
  /** Comments and statements, then a fence or an assignment, up to the JSON's first bracket. */
  private static final Pattern WRAPPING =
      Pattern.compile(
          "(?:\\s++|//.*+|#.*+|/\\*(?s:.*?)\\*/|(?:[\"']use |import |(?:export )?(?:type|interface) )(?:[^{\\n]++|\\{[^}]*+\\})*+|.*require\\(.*+){0,200}+"
              + "(?:```\\w*+|export default|(?:export )?(?:(?:const|let|var) )?[\\w$.]++(?: ?:[^=\\n]++)? *=)\\s*+(?=[\\[{])");

  /** In a script with several variables, the one that is named for the quotes. */
  private static final Pattern QUOTES_VARIABLE =
      Pattern.compile(
          "(?im)^[ \\t]*+(?:export )?(?:const|let|var) \\w{0,30}quot\\w*+(?: ?:[^=\\n]++)? *=\\s*+(?=[\\[{]\\s*+[^\\]}])");

  private static final int MAX_WRAPPING = 16_384;

  private final TextFile file;
  private final FileFormat format;

  /** The text before the JSON. */
  private final String wrapping;

  public TreeDocument(TextFile file, FileFormat format) {
    this.file = file;
    this.format = format;
    this.wrapping = format == FileFormat.JSON ? wrapping(file.sample()) : "";
  }

  public static String wrapping(String sample) {
    String start = sample.substring(0, Math.min(sample.length(), MAX_WRAPPING));
    Matcher named = QUOTES_VARIABLE.matcher(start);
    Matcher first = WRAPPING.matcher(start);
    return named.find() ? start.substring(0, named.end()) : first.lookingAt() ? first.group() : "";
  }

  boolean isWrapped() {
    return !wrapping.isEmpty();
  }

  JsonParser open() throws IOException {
    if (format == FileFormat.YAML) {
      return YamlParser.of(new ValueLimit(new PastedYaml(file.open(), file.sample())));
    }
    // Blanks stand in for the wrapping, so that lines and columns keep their numbers.
    char[] blanks = wrapping.replaceAll("[^\n]", " ").toCharArray();
    PushbackReader reader = new PushbackReader(file.open(), blanks.length + 1);
    for (int i = 0; isWrapped() && i < blanks.length; i++) {
      int c = reader.read();
      if (c == '\r' && (c = reader.read()) != '\n') {
        reader.unread(c);
      }
    }
    reader.unread(blanks);
    return JsonTrees.parser(reader);
  }

  /** Reports the lines round the JSON, which ends on this line. */
  void skipWrapping(int lastLine, RowCollector collector) throws IOException {
    long firstLine = wrapping.chars().filter(c -> c == '\n').count() + 1;
    try (Reader reader = file.open()) {
      LineReader lines = new LineReader(reader);
      for (LineReader.TextLine line; (line = lines.next()) != null; ) {
        boolean outside = line.number() < firstLine || line.number() > lastLine;
        if (outside && !line.text().isBlank() && !line.isFence() && !line.text().endsWith("=")) {
          collector.skip(line.number(), line.text(), "outside the first list or object");
        }
      }
    }
  }

  UnreadableFile unreadable(JsonParser parser, JsonProcessingException error) {
    int line = parser.currentLocation().getLineNr();
    int column = parser.currentLocation().getColumnNr();
    if (error.getCause() instanceof MarkedYAMLException yaml && yaml.getProblemMark() != null) {
      line = yaml.getProblemMark().getLine() + 1;
      column = yaml.getProblemMark().getColumn() + 1;
    }
    String reason =
        error.getCause() instanceof MarkedYAMLException yaml
            ? yaml.getProblem()
            : JsonTrees.explain(error);
    return new UnreadableFile(
        Remedy.FORMAT.after(
            "The %s cannot be read at line %s, column %s: %s."
                .formatted(format, line, column, reason)),
        error);
  }
}
