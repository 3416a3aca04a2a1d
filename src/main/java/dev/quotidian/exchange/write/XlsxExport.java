package dev.quotidian.exchange.write;

import dev.quotidian.catalog.model.Draft;
import dev.quotidian.catalog.model.Quote;
import dev.quotidian.exchange.read.row.RowCollector;
import dev.quotidian.web.Plurals;
import dev.quotidian.web.error.Problem;
import dev.quotidian.web.transfer.Parts;
import java.io.OutputStream;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.regex.Pattern;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;

/** Writes an Excel workbook of one sheet, in which every cell is text and so never a formula. */
final class XlsxExport {
  private static final int MAX_CELL_LENGTH = 32_767;

  /** Of the rows that are not yet written, which a stalled download keeps in memory. */
  private static final int MAX_HELD_BYTES = 1 << 16;

  private static final int BYTES_PER_CELL = 50;

  /**
   * What a workbook writes as {@code _x0001_}: characters that XML can't hold, outer spaces, which
   * Excel would drop, and an underscore that would itself be read as such an escape.
   */
  private static final Pattern ESCAPED =
      Pattern.compile(
          "[\\x00-\\x08\\x0B-\\x1F\\p{Cs}\\x{FFFE}\\x{FFFF}]|\\A\\s|\\s\\z|_(?=x\\p{XDigit}{4})");

  private XlsxExport() {}

  /** Throws a 422 if Excel could not hold the quotes, rather than cut any short. */
  private static void requireFit(Iterable<Quote> quotes, ExportTable table) {
    List<String> header = table.header();
    RowNumbers rowNumbers = new RowNumbers();
    int rows = 1;
    for (Quote quote : quotes) {
      if (++rows > Worksheet.MAX_ROWS) {
        throw tooLarge("A sheet holds " + Plurals.count(Worksheet.MAX_ROWS) + " rows");
      }
      List<String> cells = table.cells(quote, rowNumbers.next(quote));
      for (int i = 0; i < cells.size(); i++) {
        if (Math.max(cells.get(i).length(), header.get(i).length()) > MAX_CELL_LENGTH) {
          throw tooLarge(
              "A cell holds %s characters, and quote %d has more in %s"
                  .formatted(
                      Plurals.count(MAX_CELL_LENGTH),
                      quote.id(),
                      RowCollector.excerpt(header.get(i))));
        }
      }
    }
  }

  private static Problem tooLarge(String cause) {
    return new Problem(422, "too-large-for-xlsx", cause + ". Export as CSV or JSON instead.");
  }

  static Parts open(Iterable<Quote> quotes, boolean ids, OutputStream out) {
    ExportTable table = new ExportTable(quotes, ids);
    requireFit(quotes, table);
    Workbook workbook = new Workbook(out, "Quotidian", null);
    Worksheet sheet = workbook.newWorksheet("Quotes");
    sheet.freezePane(0, 1);
    List<String> header = table.header();
    for (int column = 0; column < header.size(); column++) {
      sheet.width(column, column == 0 ? 80 : 24);
    }
    writeRow(sheet, 0, header);
    RowNumbers rowNumbers = new RowNumbers();
    AtomicInteger held = new AtomicInteger();
    return Parts.inOrder(
        Parts.each(
            quotes,
            quote -> {
              Draft.ExportedStatus row = rowNumbers.next(quote);
              List<String> cells = table.cells(quote, row);
              writeRow(sheet, (int) row.id(), cells);
              int bytes = cells.stream().mapToInt(cell -> BYTES_PER_CELL + cell.length()).sum();
              if (held.addAndGet(bytes) > MAX_HELD_BYTES) {
                held.set(0);
                sheet.flush();
              }
            }),
        Parts.of(workbook::finish));
  }

  private static void writeRow(Worksheet sheet, int row, List<String> cells) {
    for (int column = 0; column < cells.size(); column++) {
      if (!cells.get(column).isEmpty()) {
        // Shared strings would all stay in memory until the end.
        sheet.inlineString(row, column, escaped(cells.get(column)));
      }
    }
    // With the format Text, a cell stays text after it has been edited too.
    sheet.range(row, 0, row, cells.size() - 1).style().format("@").wrapText(true).set();
  }

  private static String escaped(String cell) {
    return ESCAPED.matcher(cell).replaceAll(it -> "_x%04X_".formatted((int) it.group().charAt(0)));
  }
}
