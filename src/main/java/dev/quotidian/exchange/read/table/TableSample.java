package dev.quotidian.exchange.read.table;

import dev.quotidian.exchange.read.row.Attribution;
import dev.quotidian.exchange.read.row.ColumnMapping;
import dev.quotidian.exchange.read.row.ExportFields;
import dev.quotidian.exchange.read.row.FieldRole;
import dev.quotidian.exchange.read.row.UnreadableFile;
import dev.quotidian.exchange.read.value.ValueClassifier;
import dev.quotidian.exchange.read.value.ValueCleaner;
import java.io.IOException;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/**
 * The start of a file split at one candidate separator, with measures of how well that separator
 * fits.
 *
 * @param records every record of the sample that is not an empty line
 * @param header the index of the record that names the columns, or -1
 */
public record TableSample(char separator, List<Cells> records, int header) {
  private static final int MAX_RECORDS = 500;
  private static final int HEADER_SEARCH_ROWS = 50;

  public static TableSample of(String sample, char separator, ColumnMapping columns)
      throws IOException {
    boolean exported = sample.contains(ExportFields.STATUS);
    // The columns are not known yet, so any name or label will do to show a row.
    Predicate<List<String>> isRow =
        cells ->
            !exported
                && cells.size() > 1
                && (!isPunctuation(separator)
                    || (cells.stream().noneMatch(cell -> cell.startsWith(" "))
                        && cells.stream()
                            .skip(1)
                            .anyMatch(
                                cell ->
                                    ValueClassifier.isName(cell) || FieldRole.of(cell) != null)));
    return of(new CsvRecords(new StringReader(sample), separator, isRow), separator, columns);
  }

  static boolean isPunctuation(char separator) {
    return separator == ',' || separator == ';';
  }

  static TableSample of(Records reader, char separator, ColumnMapping columns) throws IOException {
    List<Cells> records = new ArrayList<>();
    for (Cells next; records.size() < MAX_RECORDS && (next = reader.next()) != null; ) {
      records.add(next);
    }
    if (records.stream().filter(record -> Cells.TOO_WIDE.equals(record.rejection())).count() * 2
        > records.size()) {
      throw new UnreadableFile(
          "The table has over 1,000 columns. Delete those that are not needed.");
    }
    if (reader.isGrid()) {
      int width = records.stream().mapToInt(Cells::width).max().orElse(0);
      records.replaceAll(record -> record.padded(width));
    }
    return new TableSample(separator, records, findHeader(records, columns));
  }

  /**
   * The index of the row of labels that names the most roles, or -1. A title such as "Quotes" names
   * fewer roles than a real header.
   */
  private static int findHeader(List<Cells> records, ColumnMapping columns) {
    int best = -1;
    int bestScore = 0;
    int sentences = 0;
    for (int i = 0; i < Math.min(records.size(), HEADER_SEARCH_ROWS) && sentences < 3; i++) {
      Cells record = records.get(i);
      int score = headerScore(record, columns);
      if (score > bestScore || (score == 2 && bestScore == 2 && sentences == 0)) {
        best = i;
        bestScore = score;
      }
      if (score < 4 && record.values().stream().anyMatch(ValueClassifier::isProse)) {
        if (best >= 0 && (bestScore > 2 || record.filled() > 1)) {
          break;
        }
        sentences += record.filled() > 1 && !record.isComment() ? 1 : 0;
      }
    }
    return best;
  }

  private static int headerScore(Cells record, ColumnMapping columns) {
    Set<FieldRole> roles = new HashSet<>();
    for (String cell : record.values()) {
      // A header is one whatever the caller makes of its columns.
      String label = ValueCleaner.clean(cell);
      roles.addAll(Arrays.asList(columns.roleOf(label), FieldRole.of(label)));
    }
    roles.remove(null);
    roles.remove(FieldRole.LANGUAGE);
    boolean labels =
        record.values().stream()
            .allMatch(cell -> ValueClassifier.isLabel(cell) || FieldRole.of(cell) != null);
    if (roles.contains(FieldRole.TEXT) && (labels || roles.size() > 1)) {
      return 2 * roles.size() + (record.filled() > 1 ? 1 : 0);
    }
    boolean allNamed =
        record.values().stream()
            .noneMatch(
                cell ->
                    ValueClassifier.words(cell).size() > 1
                        && ValueClassifier.isName(cell)
                        && columns.roleOf(cell) == null
                        && FieldRole.of(cell) == null);
    return roles.contains(FieldRole.AUTHOR) && labels && allNamed && record.filled() > 1 ? 1 : 0;
  }

  /** Whether a header names the text or the author beside at least one other column. */
  public boolean hasMultiColumnHeader() {
    return header >= 0 && records.get(header).filled() > 1;
  }

  /** The records that could be quotes. */
  List<Cells> data() {
    return records.stream()
        .skip(header + 1L)
        .filter(record -> !record.isBlank() && !record.isComment())
        .toList();
  }

  /**
   * The most common number of cells. A separator with a space after it is taken for punctuation, if
   * a fair share of the rows then agree.
   */
  int width() {
    int tight =
        commonest(
            cells -> 1 + (int) cells.stream().skip(1).filter(c -> !c.startsWith(" ")).count());
    long agreeing = data().stream().filter(record -> record.values().size() == tight).count();
    return isPunctuation(separator) && tight > 1 && agreeing * 4 >= data().size()
        ? tight
        : commonest(List::size);
  }

  private int commonest(Function<List<String>, Integer> width) {
    Map<Integer, Long> counts =
        data().stream()
            .map(Cells::values)
            .filter(cells -> cells.size() > 1)
            .collect(Collectors.groupingBy(width, TreeMap::new, Collectors.counting()));
    return counts.entrySet().stream()
        .max(Map.Entry.comparingByValue())
        .map(Map.Entry::getKey)
        .orElse(1);
  }

  /**
   * The share of rows in which the separator divides cells, instead of being punctuation in a text.
   */
  public double fit() {
    List<Cells> data = data();
    return data.stream().filter(this::separatesCells).count() / Math.max(1.0, data.size());
  }

  private boolean separatesCells(Cells record) {
    List<String> cells = record.values();
    if (cells.size() < 2) {
      return false;
    }
    if (!isPunctuation(separator)) {
      return record.filled() > 1 || !cells.get(0).isBlank();
    }
    String last = cells.get(cells.size() - 1);
    boolean unlikePunctuation =
        cells.stream()
            .skip(1)
            .anyMatch(c -> !c.startsWith(" ") && !c.matches("(?s)\\d{3}\\b.*|[\"”’].*"));
    return unlikePunctuation
        || record.raw().contains(separator + "\"\"\"")
        || (ValueClassifier.isName(last.strip())
            && Attribution.splitAtDash(record.raw(), false) == null);
  }
}
