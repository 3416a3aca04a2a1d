package dev.quotidian.exchange;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.quotidian.testing.App;
import dev.quotidian.testing.Client;
import dev.quotidian.testing.Reply;
import dev.quotidian.testing.Store;
import java.io.ByteArrayInputStream;
import java.net.http.HttpRequest.BodyPublishers;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class ExchangeIT {
  private static final String IMPORTS = "/api/v1/imports";
  private static final String MIXED =
      """
      id,text,author,date,extra
      a1,"Go on, then.",Mira Vell,1999-01-02,first
      a2,Go on then,Mira Vell,2001-03-04,second
      a3,,Jo Quill,,
      a4,=SUM(of small habits) makes a life.,Jo Quill,2002-05-06,@home
      a5,"Go on, then.",Mira Vell,1999-01-02,first
      """;

  private static App app;

  @BeforeAll
  static void start() {
    app = App.on(Store.EMBEDDED).heap("256m").with("QUOTIDIAN_MAX_IMPORT_SIZE", "40M").start();
  }

  @AfterAll
  static void stop() {
    app.close();
  }

  @ParameterizedTest
  @EnumSource
  void aFileGoesInOnceAndEveryExportBringsItBack(Store store) {
    try (App first = App.on(store).shared();
        App second = App.on(Store.EMBEDDED).shared()) {
      Client admin = first.admin();
      String before = export(admin, "jsonl");
      JsonNode dry = admin.post(IMPORTS + "?dryRun=true", MIXED).expect(200).json();
      assertThat(export(admin, "jsonl")).isEqualTo(before);

      JsonNode real = admin.post(IMPORTS, MIXED).expect(200).json();
      assertThat(counts(real)).isEqualTo(counts(dry)).isEqualTo("5 = 2 + 2 + 0 + 1");
      assertThat(real.get("rows").findValuesAsText("row")).containsExactly("2", "3", "5");
      assertThat(real.get("rows").findValuesAsText("outcome"))
          .containsExactly("duplicate", "rejected", "duplicate");
      assertThat(real.at("/rows/1/detail").asText()).isEqualTo("no text");
      assertThat(counts(admin.post(IMPORTS, MIXED).json())).isEqualTo("5 = 0 + 4 + 0 + 1");

      assertThat(dry.get("id").isNull()).isTrue();
      assertThat(admin.get(IMPORTS).expect(200).json().findValuesAsText("id"))
          .containsExactly("2", "1");
      Reply kept = admin.get(IMPORTS + "/" + real.get("id").textValue()).expect(200);
      assertThat(kept.text()).containsOnlyOnce("\"id\"").contains("\"finished\":true");
      assertThat(((ObjectNode) kept.json()).remove(List.of("startedAt", "finished")))
          .isEqualTo(real);
      admin.get(IMPORTS + "/3").expectProblem(404, "no-import");

      assertThat(export(admin, "csv"))
          .contains(
              "\"'=SUM(of small habits) makes a life.\",\"Jo Quill\",,,\"2002-05-06\",\"'@home\",\"a4\"");
      admin.post("/api/v1/quotes?force=true", Map.of("text", "\"Go on then!\"")).expect(201);
      for (String format : List.of("csv", "json", "jsonl", "fortune")) {
        second.admin().post(IMPORTS, export(admin, format)).expect(200);
        assertThat(export(second.admin(), "jsonl")).as(format).isEqualTo(export(admin, "jsonl"));
      }
      assertThat(export(admin, "jsonl&status=active").lines()).hasSize(3);

      admin
          .post(IMPORTS + "?tags=a,b&tags=c&language=EN", "[\"Owls audit the night.\"]")
          .expect(200);
      assertThat(export(admin, "jsonl"))
          .contains("[\"a\",\"b\",\"c\"],\"source\":null,\"language\":\"en\"");
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "application/x-www-form-urlencoded",
        "multipart/form-data; boundary=x",
        "application/json",
        "text/csv; charset=utf-8",
        "nonsense"
      })
  void theBodyIsTheFileWhateverItsLabel(String type) {
    byte[] file =
        "Quote;Author\r\n100% café & “tea” = joy.;Zoë Tal\r\n"
            .getBytes(Charset.forName("windows-1252"));
    JsonNode report =
        app.admin().header("Content-Type", type).post(IMPORTS, file).expect(200).json();
    assertThat(report.get("format").asText() + " " + report.get("encoding").asText())
        .isEqualTo("csv windows-1252");
    assertThat(export(app.admin(), "fortune"))
        .contains("100% café & “tea” = joy.\n\t\t-- Zoë Tal\n%\n");
  }

  @Test
  void aFileThatBreaksLateStoresNothing() {
    String before = export(app.admin(), "jsonl");
    String file =
        "[" + "{\"text\":\"A whole record before the break.\"},".repeat(2000) + "{\"text\":\"cut";
    assertThat(app.admin().post(IMPORTS, file).expectProblem(422, "unreadable")).contains("line 1");
    assertThat(export(app.admin(), "jsonl")).isEqualTo(before);
  }

  @Test
  void filesPastTheLimitsAreAnsweredInASmallHeap() {
    Client admin = app.admin();
    String giant = "x".repeat(30_000_000);
    assertThat(
            counts(
                admin
                    .post(
                        IMPORTS,
                        "text,author\n" + giant + ",Jo Quill\n" + "y".repeat(10_001) + ",Jo Quill")
                    .json()))
        .isEqualTo("2 = 0 + 0 + 0 + 2");
    assertThat(admin.post(IMPORTS, "[\"" + giant + "\"]").expectProblem(422, "unreadable"))
        .contains("too large");
    assertThat(
            admin
                .post(IMPORTS, "text,author\n" + ",Jo\n".repeat(1_000_000))
                .expectProblem(422, "unreadable"))
        .contains("line 2: no text");
    var unannounced =
        BodyPublishers.ofInputStream(() -> new ByteArrayInputStream(new byte[(40 << 20) + 1]));
    assertThat(admin.post(IMPORTS, unannounced).expectProblem(413, "too-large"))
        .contains("QUOTIDIAN_MAX_IMPORT_SIZE");
  }

  @Test
  void badParametersAndStrangersAreRefused() {
    for (String name :
        List.of("format", "encoding", "separator", "header", "columns", "dryRun", "language")) {
      assertThat(
              app.admin()
                  .post(IMPORTS + "?" + name + "=nonsense", MIXED)
                  .expectProblem(400, "invalid"))
          .startsWith(name);
    }
    app.admin().post(IMPORTS).expectProblem(422, "unreadable");
    app.admin().get("/api/v1/export?format=xml").expectProblem(400, "invalid");
    app.admin().post(IMPORTS + "?tags=" + "x".repeat(201), MIXED).expectProblem(422, "too-long");
    app.visitor().get(IMPORTS).expect(401);
    app.visitor().get("/api/v1/export").expect(401);
    app.visitor().post(IMPORTS, MIXED).expect(401);
  }

  private static String export(Client admin, String format) {
    return admin.get("/api/v1/export?format=" + format).expect(200).text();
  }

  private static String counts(JsonNode report) {
    return "%s = %s + %s + %s + %s"
        .formatted(
            Stream.of("read", "added", "duplicates", "review", "rejected")
                .map(report::get)
                .toArray());
  }
}
