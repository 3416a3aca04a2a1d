package dev.quotidian.exchange.read.table;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.quotidian.exchange.read.row.ExportFields;
import dev.quotidian.exchange.read.row.FieldMapper;
import dev.quotidian.exchange.read.row.FieldRole;
import dev.quotidian.exchange.read.row.ReadOptions;
import dev.quotidian.exchange.read.row.Remedy;
import dev.quotidian.exchange.read.row.Row;
import dev.quotidian.exchange.read.row.RowCollector;
import dev.quotidian.exchange.read.row.UnreadableFile;
import dev.quotidian.exchange.read.value.ValueClassifier;
import java.io.IOException;
import java.io.Reader;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads a table's rows, by the layout that its sample shows. */
public final class TableReader {
  private static final Pattern TOTAL = Pattern.compile("(?i) *(?:grand |sub)?totals?:? *\\d*");

  private final TableLayout layout;
  private final FieldMapper fields;
  private final RowCollector collector;
  private final Map<FieldRole, Integer> columnOf = new EnumMap<>(FieldRole.class);
  private final int textColumn;
  private final int authorColumn;

  public TableReader(TableSample sample, ReadOptions options, RowCollector collector) {
    this.layout = TableLayout.of(sample, options, collector);
    this.fields = new FieldMapper(layout.columns(), collector);
    this.collector = collector;
    ObjectNode names = JsonNodeFactory.instance.objectNode();
    layout.names().forEach(names::putNull);
    for (FieldRole role : FieldRole.values()) {
      Optional.ofNullable(fields.find(names, role))
          .ifPresent(name -> columnOf.put(role, layout.names().indexOf(name)));
    }
    this.textColumn = columnOf.getOrDefault(FieldRole.TEXT, -1);
    this.authorColumn = columnOf.getOrDefault(FieldRole.AUTHOR, -1);
  }

  public TableLayout layout() {
    return layout;
  }

  /** The role for which a column is read, or null. */
  public @Nullable FieldRole roleOf(int column) {
    return columnOf.keySet().stream()
        .filter(role -> columnOf.getOrDefault(role, -1) == column)
        .findFirst()
        .orElse(null);
  }

  /** A header under which this table's records are read as they are here. */
  public String header() {
    List<String> names = new ArrayList<>(layout.names());
    if (layout.header().isEmpty()) {
      columnOf.forEach((role, column) -> names.set(column, role.field()));
    }
    return Cells.of(names, "", 0).toCsv(layout.separator());
  }

  /** Splits CSV or TSV into records. */
  public Records split(Reader reader) {
    return new CsvRecords(reader, layout.separator(), this::isRow);
  }

  public void read(Records records) throws IOException {
    if (layout.question() != null) {
      throw new UnreadableFile(Remedy.COLUMNS.after(layout.question()));
    }
    if (layout.names().contains(layout.name(textColumn) + " 2")) {
      collector.warn(
          "Only the first of the columns called %s was read as quotes. The others became extra fields."
              .formatted(RowCollector.excerpt(layout.name(textColumn))));
    }
    forEachRow(
        records,
        record -> {
          Row row = record.rejection() != null ? record.rejection() : row(record, records.isGrid());
          collector.add(row, record.line(), record.toCsv(layout.separator()));
        });
  }

  /** Passes on the records that are rows of the table, and reports the others as skipped. */
  public void forEachRow(Records records, Consumer<Cells> action) throws IOException {
    int index = 0;
    for (Cells next; (next = records.next()) != null; index++) {
      Cells record = records.isGrid() ? next.padded(layout.names().size()) : next;
      boolean isHeader = index == layout.skip() - 1 && !layout.header().isEmpty();
      if (isHeader || record.isBlank() || record.raw().matches("```\\w*|(?i)\"?sep=.\"?")) {
        continue;
      }
      if (isComment(record)) {
        collector.skip(record.line(), record.raw(), "a comment");
      } else if (index < layout.skip()) {
        collector.skip(record.line(), record.raw(), "above the table");
      } else if (layout.header().size() > 1 && record.values().equals(layout.header())) {
        collector.skip(record.line(), record.raw(), "the header again");
      } else if (layout.header().size() > 1
          && Set.copyOf(record.values()).equals(Set.copyOf(layout.header()))) {
        throw new UnreadableFile(
            "At line %s, a second header has the columns in another order. Split the file there."
                .formatted(record.line()));
      } else if (isTotal(record)) {
        collector.skip(record.line(), record.raw(), "a total");
      } else {
        action.accept(record);
      }
    }
  }

  /**
   * Whether these cells are plainly one row. Commas and semicolons occur in texts too, so with
   * those it takes a name or a ditto mark in the author's column, or a number. Our own exports need
   * no such help.
   */
  private boolean isRow(List<String> cells) {
    if (cells.size() < 2
        || cells.size() != layout.names().size()
        || layout.names().contains(ExportFields.STATUS)) {
      return false;
    }
    if (!TableSample.isPunctuation(layout.separator())) {
      return true;
    }
    return cells.stream().skip(1).noneMatch(cell -> cell.startsWith(" "))
        && (authorColumn < 0
            ? cells.stream().anyMatch(cell -> cell.matches("\\d+"))
            : ValueClassifier.isName(cells.get(authorColumn))
                || cells.get(authorColumn).equals("\""));
  }

  /**
   * Whether to skip a record as a comment. A row with all its cells is data if the table has a
   * header, or if it starts like "#blessed", with no space after the hash.
   */
  private boolean isComment(Cells record) {
    if (!record.isComment()) {
      return false;
    }
    boolean full = record.values().size() >= Math.max(2, layout.names().size());
    boolean hashtag = record.raw().matches("#[^\\s#].*");
    return full
        ? layout.header().isEmpty() && !hashtag
        : !(hashtag && ValueClassifier.endsSentence(record.cell(textColumn)));
  }

  /** Whether this is the row in which a spreadsheet sums its columns: "Total", and only numbers. */
  private boolean isTotal(Cells record) {
    return layout.names().size() > 1
        && !layout.names().contains(ExportFields.STATUS)
        && record.values().stream().anyMatch(TOTAL.asMatchPredicate())
        && record.values().stream().filter(cell -> !ValueClassifier.isDataValue(cell)).count() == 1;
  }

  private Row row(Cells record, boolean grid) {
    List<String> cells = record.values();
    int columns = layout.names().size();
    if (record.width() > columns && !grid) {
      cells =
          new SurplusCells(layout.separator(), columns, textColumn, authorColumn)
              .mend(cells.subList(0, record.width()));
      if (cells == null) {
        return new Row.Rejected(
            "%s cells for %s columns. Put quotation marks round a cell that holds the separator"
                .formatted(record.width(), columns));
      }
      collector.warnAboutNextRow(
          cells.size() > columns
              ? "more cells than columns, so the surplus was kept as extra fields."
              : "more cells than columns, so the pieces of a cell were joined again.");
    } else if (cells.size() <= authorColumn && textColumn < cells.size()) {
      collector.warnAboutNextRow("the row ends before the author's column, so it has no author.");
    }
    ObjectNode named = JsonNodeFactory.instance.objectNode();
    columnOf.forEach((role, column) -> named.put(layout.name(column), ""));
    for (int i = 0; i < cells.size(); i++) {
      if (!cells.get(i).isEmpty()) {
        named.put(layout.name(i), cells.get(i));
      }
    }
    return fields.row(named);
  }
}
