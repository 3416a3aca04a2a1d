package dev.quotidian.exchange.write;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.quotidian.catalog.model.Quote;
import dev.quotidian.catalog.table.QuoteRecordBuilder;
import dev.quotidian.web.transfer.Parts;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Base64;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class XlsxExportTest {
  @Test
  void everyCellIsTextAndWhatXmlCannotHoldIsEscaped(@TempDir Path folder) throws IOException {
    Path file = folder.resolve("quotes.xlsx");
    List<Quote> quotes = Collections.nCopies(450, quote("=1+1 \007 _x0041_ \r\n<b>😀", "\" 007\""));
    try (OutputStream out = Files.newOutputStream(file)) {
      ExportFormat.XLSX.open(quotes, true, out).writeAll();
    }
    try (ZipFile zip = new ZipFile(file.toFile())) {
      assertThat(
              new String(
                  zip.getInputStream(zip.getEntry("xl/worksheets/sheet1.xml")).readAllBytes(),
                  UTF_8))
          .contains(
              "<t>=1+1 _x0007_ _x005F_x0041_ _x000D_&#xa;&lt;b&gt;&#x1f600;</t>",
              "<t>_x0020_007</t>",
              "<t>quotidian_id</t>",
              "<row r=\"451\"")
          .doesNotContain("<f>", "<v>");
    }
  }

  @Test
  void longRowsAreNotHeldBackByTheHundred() throws IOException {
    byte[] noise = new byte[6000];
    Random random = new Random(1);
    List<Quote> quotes = new ArrayList<>();
    for (int i = 0; i < 300; i++) {
      random.nextBytes(noise);
      quotes.add(quote(Base64.getEncoder().encodeToString(noise), "1"));
    }
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    for (Parts parts = XlsxExport.open(quotes, false, out); parts.writeNext(); out.reset()) {
      assertThat(out.size()).isLessThan(150_000);
    }
  }

  @Test
  void whatExcelWouldCutShortIsRefused() {
    XlsxExport.open(
        List.of(quote("x".repeat(32_767), "1")), false, OutputStream.nullOutputStream());
    assertThatThrownBy(
            () ->
                XlsxExport.open(
                    List.of(quote("x".repeat(32_768), "1")),
                    false,
                    OutputStream.nullOutputStream()))
        .hasMessageContaining("quote 7 has more in \"text\"");
    Quote bare = new QuoteRecordBuilder(7, "Go.", Instant.EPOCH).build(Instant.EPOCH).quote();
    assertThatThrownBy(
            () ->
                XlsxExport.open(
                    Collections.nCopies(1_048_576, bare), false, OutputStream.nullOutputStream()))
        .hasMessageContaining("1,048,576 rows");
  }

  private static Quote quote(String text, String code) {
    return new QuoteRecordBuilder(7, text, Instant.EPOCH)
        .extra(Map.of("code", code))
        .build(Instant.EPOCH)
        .quote();
  }
}
