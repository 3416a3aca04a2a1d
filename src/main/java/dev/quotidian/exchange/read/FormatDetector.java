package dev.quotidian.exchange.read;

import com.fasterxml.jackson.databind.JsonNode;
import dev.quotidian.exchange.read.plain.FortuneReader;
import dev.quotidian.exchange.read.plain.KindleReader;
import dev.quotidian.exchange.read.plain.TypedListReader;
import dev.quotidian.exchange.read.row.FieldRole;
import dev.quotidian.exchange.read.row.FileFormat;
import dev.quotidian.exchange.read.row.JsonTrees;
import dev.quotidian.exchange.read.row.ReadOptions;
import dev.quotidian.exchange.read.row.Remedy;
import dev.quotidian.exchange.read.row.UnreadableFile;
import dev.quotidian.exchange.read.table.TableSample;
import dev.quotidian.exchange.read.tree.TreeDocument;
import dev.quotidian.exchange.read.tree.TreeReader;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Detects a file's format from a sample of its first lines. */
final class FormatDetector {
  private static final String SEPARATORS = "\t;|,";
  private static final Pattern JSON =
      Pattern.compile("\\[\\s*(?:[\\[\\]{\"']|//|/\\*|null|\\d+\\s*,|$)|\\{|/\\*");
  private static final Pattern XML =
      Pattern.compile("<(?:\\?xml|!DOCTYPE|!--|[\\w:.-]+(?:/?>\\s*(?:<|$)|\\s+[\\w:]+=))");

  /** A key in lower case, as programs write them, or any key that opens an indented mapping. */
  private static final Pattern YAML =
      Pattern.compile(
          "%YAML|Quote: .*\nAuthor: |(?:---.*\n)?(?:(?:-\\s+)?[\"']?[a-z_][\\w-]*[\"']?:\\s|- \\{|.+:.*\n +(?:- )?[\"']?[\\w-]+[\"']?:\\s)");

  private static final Pattern YAML_LISTS = Pattern.compile("(?:---.*\n)?.+:\n +- ");
  private static final Pattern YAML_LINE = Pattern.compile("(?s)[-\\s%].*|\\S+:\\s.*|.*:");
  private static final Pattern BLOCKQUOTE = Pattern.compile("(?m)^ {0,3}>");
  private static final Pattern LIST_ITEM = Pattern.compile("(?m)^(?:[-*+]|\\d+\\.) ");
  private static final Pattern MARKDOWN =
      Pattern.compile("(?m)^#+ |\\*\\*\\S|\\]\\(|(?<=\\S.) [*_]\\p{L}|^ {2,4}[-*] ");
  private static final Pattern EXCEL_SEPARATOR = Pattern.compile("(?i)\"?sep=([^\"\r\n])");
  private static final Pattern FORM_PART =
      Pattern.compile("(?i)--\\S+\\R(?:.+\\R){0,3}content-disposition: form-data");

  /**
   * The detected format. For CSV and TSV, {@code table} is the sample split at the chosen
   * separator.
   */
  record Detection(FileFormat format, @Nullable TableSample table) {}

  private final String sample;
  private final ReadOptions options;
  private final List<String> lines;

  FormatDetector(String sample, ReadOptions options) {
    this.sample = sample.replaceFirst("^(?:[ \\t]*+\n)++", "");
    this.options = options;
    this.lines =
        sample.lines().filter(line -> !TreeReader.isBlankOrComment(line)).limit(500).toList();
  }

  Detection detect() throws IOException {
    if (sample.isBlank()) {
      throw new UnreadableFile("The file is empty. Send its bytes as the request's body.");
    }
    ForeignFile.refuseBinary(sample);
    if (FORM_PART.matcher(sample).lookingAt()) {
      throw new UnreadableFile(
          "The body is a multipart form. Send the file itself: with curl, --data-binary @FILE.");
    }
    FileFormat given = options.format();
    if (given == FileFormat.CSV
        || given == FileFormat.TSV
        || (given == null && options.separator() != null)) {
      return table(best(candidateTables()));
    }
    if (given != null) {
      return new Detection(given, null);
    }
    String start = String.join("\n", lines.subList(0, Math.min(30, lines.size()))).strip();
    if (lines.stream().anyMatch(KindleReader::isDelimiter)
        && lines.size() > 1
        && lines.get(1).startsWith("- ")) {
      return new Detection(FileFormat.KINDLE, null);
    }
    if (sample.lines().anyMatch(FortuneReader::isDelimiter)) {
      TableSample table = best(candidateTables());
      return holdsDelimitersInCells(table) ? table(table) : new Detection(FileFormat.FORTUNE, null);
    }
    // In these two, a line of code is part of a quote.
    if (!isJsonLines() && !startsWithHeader()) {
      if (!TreeDocument.wrapping(sample).isEmpty()) {
        return new Detection(FileFormat.JSON, null);
      }
      ForeignFile.refuseText(sample.startsWith("#!") ? sample : start);
    }
    if (JSON.matcher(start).lookingAt() || isJsonLines()) {
      return new Detection(isJsonLines() ? FileFormat.JSONL : FileFormat.JSON, null);
    }
    if (XML.matcher(start).lookingAt()) {
      return new Detection(FileFormat.XML, null);
    }
    if (isMarkdown() && !best(candidateTables()).hasMultiColumnHeader()) {
      return new Detection(FileFormat.MARKDOWN, null);
    }
    if (isYaml(start.replace('\u00A0', ' '))) {
      return new Detection(FileFormat.YAML, null);
    }
    return tableOrText(candidateTables());
  }

  /** Whether the first line is a table's header that names the text. */
  private boolean startsWithHeader() {
    String first = lines.isEmpty() ? "" : lines.get(0);
    List<String> cells = List.of(first.split("[" + SEPARATORS + "]"));
    return first.matches("(?![-/])[^\\[{<=]*+")
        && cells.size() > 1
        && cells.stream().anyMatch(cell -> FieldRole.of(cell) == FieldRole.TEXT);
  }

  /** A quote may start as YAML does, so most other lines must look like it too. */
  private boolean isYaml(String start) throws IOException {
    return start.lines().filter(YAML_LINE.asMatchPredicate()).count() * 2 > start.lines().count()
        && (YAML.matcher(start).lookingAt()
            || (YAML_LISTS.matcher(start).lookingAt()
                && TypedListReader.attributedShare(sample) < 0.4));
  }

  /** Whether a good part of the lines are blockquotes, or are list items among other markup. */
  private boolean isMarkdown() {
    long quoted = BLOCKQUOTE.matcher(sample).results().count();
    long items = LIST_ITEM.matcher(sample).results().count();
    long outer = lines.stream().filter(line -> !line.matches("\\s+[-*] .*")).count();
    boolean yamlList =
        lines.size() > 1
            && YAML.matcher(String.join("\n", lines)).lookingAt()
            && !sample.matches("(?s)---\n.*?\n---\n.*");
    return !yamlList
        && (quoted * 5 > lines.size() || (items * 3 > outer && MARKDOWN.matcher(sample).find()));
  }

  /**
   * Whether the lines of {@code %} are inside a table's quoted cells, so that the file is no
   * fortune file.
   */
  private static boolean holdsDelimitersInCells(TableSample table) {
    return table.hasMultiColumnHeader()
        && table.records().stream().noneMatch(r -> FortuneReader.isDelimiter(r.raw()));
  }

  /**
   * Whether each line holds a whole JSON value. A single object may be an envelope round the
   * records, so it counts as plain JSON unless it has a text field.
   */
  private boolean isJsonLines() {
    if (lines.isEmpty()) {
      return false;
    }
    String first = lines.get(0).strip();
    if (first.startsWith("[")) {
      return lines.size() > 1 && lines.get(1).startsWith("[") && JsonTrees.parse(first) != null;
    }
    if (first.endsWith("[") || first.endsWith("{")) {
      return false;
    }
    if (lines.size() == 1) {
      JsonNode only = JsonTrees.parse(first);
      return only != null
          && only.properties().stream()
              .anyMatch(f -> f.getValue().isTextual() && f.getKey().equals(FieldRole.TEXT.field()));
    }
    long objects = lines.stream().map(String::strip).filter(l -> l.matches("\\{.*\\},?")).count();
    boolean opensArray =
        first.contains("[") && !first.contains("]") && lines.get(1).strip().endsWith(",");
    return !opensArray
        && (objects * 2 >= lines.size()
            || (first.startsWith("{") && JsonTrees.parse(first) != null));
  }

  private Detection tableOrText(List<TableSample> tables) throws IOException {
    TableSample table = best(tables);
    if (table.hasMultiColumnHeader()) {
      return table(table);
    }
    double attributed = TypedListReader.attributedShare(sample);
    if (table.fit() >= 0.6 && table.fit() >= attributed) {
      for (TableSample rival : tables) {
        if (rival.separator() != table.separator() && isTied(rival, table)) {
          throw new UnreadableFile(
              Remedy.SEPARATOR.after(
                  "The file has no header, and both '%s' and '%s' cut its rows evenly."
                      .formatted(table.separator(), rival.separator())));
        }
      }
      return table(table);
    }
    if (attributed >= 0.4) {
      return new Detection(FileFormat.LIST, null);
    }
    if (table.header() == 0) {
      return table(table);
    }
    if (TypedListReader.isOnePerLine(sample)) {
      return new Detection(FileFormat.LIST, null);
    }
    if (lines.stream().filter(line -> line.matches(".*[{}<>=].*")).count() * 4 > lines.size()) {
      throw new UnreadableFile(
          Remedy.FORMAT.after("The file seems to be markup or code of an unknown kind."));
    }
    throw new UnreadableFile(
        Remedy.LIST.after(
            "The file seems to be running text: it has no columns, no authors after dashes, and its lines are not whole"
                + " sentences. Put a line of % between the quotes."));
  }

  /**
   * Whether two separators are equally likely. Only a semicolon and a pipe can be: a tab is never
   * punctuation, and otherwise a comma or pipe beside another separator is taken to separate tags.
   */
  private static boolean isTied(TableSample rival, TableSample best) {
    return best.separator() == ';' && rival.separator() == '|' && rival.fit() == best.fit();
  }

  /** The sample, split at each possible separator. */
  private List<TableSample> candidateTables() throws IOException {
    Matcher declared = EXCEL_SEPARATOR.matcher(sample);
    String separators = SEPARATORS;
    if (options.separator() != null) {
      separators = options.separator().toString();
    } else if (options.format() == FileFormat.TSV) {
      separators = "\t";
    } else if (declared.lookingAt()) {
      separators = declared.group(1);
    }
    List<TableSample> tables = new ArrayList<>();
    for (int i = 0; i < separators.length(); i++) {
      tables.add(TableSample.of(sample, separators.charAt(i), options.columns()));
    }
    return tables;
  }

  /**
   * Chooses the separator that gives the widest header, and then the best fit. If no separator
   * shows either, the file is CSV with one column.
   */
  private static TableSample best(List<TableSample> tables) {
    TableSample best =
        Collections.max(
            tables,
            Comparator.comparingLong(
                    (TableSample t) ->
                        t.hasMultiColumnHeader() ? t.records().get(t.header()).filled() : 0)
                .thenComparingDouble(t -> t.fit() * (t.separator() == ',' ? 0.9 : 1)));
    return best.hasMultiColumnHeader() || best.fit() > 0 ? best : tables.get(tables.size() - 1);
  }

  private static Detection table(TableSample table) {
    return new Detection(table.separator() == '\t' ? FileFormat.TSV : FileFormat.CSV, table);
  }
}
