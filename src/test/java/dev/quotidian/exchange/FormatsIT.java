package dev.quotidian.exchange;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.quotidian.exchange.read.table.WorkbookTest;
import dev.quotidian.testing.App;
import dev.quotidian.testing.Store;
import java.io.IOException;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Sends one file through each format's library, which a native image might have left out. */
class FormatsIT {
  @AutoClose private static final App APP = App.on(Store.EMBEDDED).shared();

  static Stream<Arguments> files() throws IOException {
    String row =
        "<row><c t='s'><v>0</v></c><c t='s'><v>1</v></c></row><row><c t='inlineStr'><is><t>Go slowly &amp; stop.</t></is></c><c t='inlineStr'><is><t>Zoë Tal</t></is></c></row>";
    return Stream.of(
        Arguments.of("xlsx", WorkbookTest.workbook(row, "", 0)),
        Arguments.of("csv", "text;author\nGo slowly &amp; stop.;Zoë Tal\n".getBytes(ISO_8859_1)),
        Arguments.of(
            "json", "let all = [{text: 'Go slowly & stop.', by: 'Zoë Tal'}];".getBytes(UTF_16LE)),
        Arguments.of("yaml", "- text: Go slowly & stop.\n  by: &zoe Zoë Tal\n"),
        Arguments.of("xml", "<all><quote by='Zoë Tal'>Go slowly &amp; stop.</quote></all>"),
        Arguments.of("markdown", "> Go *slowly* &amp; stop.\n>\n> — Zo&euml; Tal\n"),
        Arguments.of(
            "kindle", "Tides (Zoë Tal)\n- Your Highlight\n\nGo slowly & stop.\n==========\n"));
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("files")
  void theQuoteIsStored(String format, Object file) {
    JsonNode report = APP.admin().post("/api/v1/imports", file).expect(200).json();
    JsonNode quote =
        APP.visitor().get("/api/v1/quotes/next?viewer=" + format).expect(200).json().path("quote");
    APP.admin().post("/api/v1/imports/" + report.get("id").asText() + "/undo").expect(200);

    assertThat(report.path("format").asText()).isEqualTo(format);
    assertThat(quote.path("text").asText()).isEqualTo("Go slowly & stop.");
    assertThat(quote.path("author").asText()).isEqualTo("Zoë Tal");
    assertThat(report.path("added").asInt()).isOne();
  }
}
