package dev.quotidian.exchange.write;

import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.QuoteStrategies;
import dev.quotidian.catalog.model.Quote;
import dev.quotidian.exchange.read.value.ValueCleaner;
import dev.quotidian.web.transfer.Parts;
import java.io.IOException;
import java.io.Writer;
import java.util.List;

/** Writes RFC 4180 CSV that is safe to open in a spreadsheet. */
final class CsvExport {
  private CsvExport() {}

  static Parts open(Iterable<Quote> quotes, boolean ids, Writer out) throws IOException {
    ExportTable table = new ExportTable(quotes, ids);
    // Without a byte-order mark, Excel reads UTF-8 as the local code page.
    out.write('\uFEFF');
    // Quote every non-empty cell. A spreadsheet that splits at semicolons could otherwise cut a
    // cell so that a piece of it starts with a formula.
    CsvWriter csv = CsvWriter.builder().quoteStrategy(QuoteStrategies.NON_EMPTY).build(out);
    csv.writeRecord(escapeFormulas(table.header()));
    RowNumbers rowNumbers = new RowNumbers();
    return Parts.inOrder(
        Parts.each(
            quotes,
            quote -> csv.writeRecord(escapeFormulas(table.cells(quote, rowNumbers.next(quote))))),
        Parts.of(csv::flush));
  }

  /** Puts an apostrophe before each cell that a spreadsheet would run as a formula. */
  private static List<String> escapeFormulas(List<String> cells) {
    return cells.stream().map(ValueCleaner::withFormulaEscape).toList();
  }
}
