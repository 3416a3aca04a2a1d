package dev.quotidian.exchange;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.quotidian.testing.App;
import dev.quotidian.testing.Client;
import dev.quotidian.testing.Reply;
import dev.quotidian.testing.Store;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Mends a wrong import over HTTP: by its rejected rows, a better file, an update and an undo. */
@Execution(ExecutionMode.CONCURRENT) // Each test waits for a service to be reset.
class RepairIT {
  private static final String IMPORTS = "/api/v1/imports";
  private static final String UPDATE = IMPORTS + "?mode=update";
  private static final String THREE =
      """
      text,author,source
      Owls audit the night.,Ada Quill,Night Notes
      Moles survey the cellar.,,
      Herons invoice the river.,Bo Reed,
      """;

  @AutoClose private App app;
  private Client admin;

  private void start(Store store) {
    app = App.on(store).withoutSample().shared();
    admin = app.admin();
  }

  @Test
  void reportPointsAtTheFileAndGivesItsRejectedRowsBack() {
    start(Store.EMBEDDED);
    String file =
        """
        text;author
        "Owls audit
        the night.";Ada Quill

        ;Zoë Tal
        owls audit the night;Ada Quill
        """;
    JsonNode dry = post(IMPORTS + "?dryRun=true", file);
    assertThat(dry.get("rows").findValuesAsText("row")).containsExactly("2", "3");
    assertThat(dry.get("rows").findValuesAsText("line")).containsExactly("5", "6");
    assertThat(dry.at("/rows/0/excerpt").asText()).contains("Zoë Tal");
    assertThat(dry.at("/rows/1/detail").asText()).startsWith("another wording of line 2 (");
    assertThat(dry.at("/rows/1").has("matchId")).isFalse();

    JsonNode real = post(IMPORTS, file + "Owls audit the night;Ada Quill\n".repeat(150));
    assertThat(real.at("/rows/1/detail").asText()).startsWith("another wording of quote 1 (");
    assertThat(real.at("/rows/1/matchLine").asInt()).isEqualTo(2);
    assertThat(admin.get(IMPORTS + "/1").json().get("rows"))
        .hasSize(152)
        .isEqualTo(real.get("rows"));
    assertThat(admin.get(IMPORTS).json().at("/imports/0/rows")).hasSize(101);

    Reply rejected = admin.get(IMPORTS + "/1/rejected").expect(200);
    assertThat(rejected.header("Content-Disposition")).endsWith("rejected.csv");
    assertThat(rejected.text()).isEqualTo(dry.at("/rejectedFile/content").asText());
    assertThat(counts(post(IMPORTS, rejected.text().replaceFirst("\n(?=.*Zoë)", "\nBe brief."))))
        .isEqualTo("1 = 1 + 0 (0) + 0 + 0");
    admin.get(IMPORTS + "/2/rejected").expectProblem(404, "no-rejected-rows");
  }

  @ParameterizedTest
  @EnumSource
  void betterFileFillsWhatIsMissingAndCanBeUndone(Store store) {
    start(store);
    post(IMPORTS, THREE);
    String before = export("jsonl");
    JsonNode report =
        post(
            IMPORTS,
            """
            text,author,source,language
            Owls audit the night.,,Another Book,en
            Moles survey the cellar.,Cy Digger,Cellar Talk,
            Herons invoice the river.,Dee Stranger,Not His Book,
            Herons invoice the river.,BO REED,River Accounts,
            """);
    assertThat(counts(report)).isEqualTo("4 = 0 + 4 (3) + 0 + 0");
    assertThat(report.at("/rows/1/changes/0").toString())
        .isEqualTo("{\"field\":\"author\",\"before\":null,\"after\":\"Cy Digger\"}");
    assertThat(credits(1)).isEqualTo("Ada Quill, Night Notes, en");
    assertThat(credits(2)).isEqualTo("Cy Digger, Cellar Talk, null");
    assertThat(credits(3)).isEqualTo("Bo Reed, River Accounts, null");

    app.visitor().post(IMPORTS + "/2/undo").expect(401);
    assertThat(admin.post(IMPORTS + "/2/undo").expect(200).text())
        .isEqualTo("{\"removed\":2,\"restored\":3,\"kept\":0,\"keptQuotes\":[]}");
    assertThat(export("jsonl")).isEqualTo(before);
    assertThat(admin.get(IMPORTS + "/2").json().at("/undone/by").asText()).isEqualTo("admin");
    assertThat(admin.get("/api/v1/quotes/2/changes").json().findValuesAsText("by"))
        .containsExactly("admin", "admin");
  }

  @ParameterizedTest
  @ValueSource(strings = {"csv", "jsonl", "json"})
  void updateAppliesOnlyTheCellsThatWereEdited(String format) {
    start(Store.EMBEDDED);
    post(IMPORTS, THREE);
    String sheet = export(format + "&ids=true");
    assertThat(post(UPDATE, sheet).get("rows")).isEmpty();
    admin.patch("/api/v1/quotes/1", Map.of("author", "Ada Quillfeather")).expect(200);
    admin.patch("/api/v1/quotes/3", Map.of("author", "Bo Reed-Warbler")).expect(200);
    String before = export("jsonl");
    String edited =
        sheet
            .replace("Night Notes", "")
            .replace("the cellar", "every attic")
            .replace("Bo Reed", "B. Reed");

    JsonNode dry = post(UPDATE + "&dryRun=true", edited);
    assertThat(export("jsonl")).isEqualTo(before);
    JsonNode real = post(UPDATE, edited);
    assertThat(real.get("rows")).isEqualTo(dry.get("rows"));
    assertThat(counts(real)).isEqualTo("3 = 0 + 2 (2) + 0 + 1");
    assertThat(real.get("rows").findValuesAsText("field")).containsExactly("source", "text");
    assertThat(real.at("/rows/2/detail").asText()).contains("changed since the export (author)");
    assertThat(credits(1)).isEqualTo("Ada Quillfeather, null, null");
    assertThat(counts(post(UPDATE, edited))).isEqualTo("3 = 0 + 2 (0) + 0 + 1");

    admin.post(IMPORTS + "/" + real.get("id").asText() + "/undo").expect(200);
    assertThat(export("jsonl")).isEqualTo(before);
    post(IMPORTS, sheet.replace("the river", "a passing barge at dawn"));
    assertThat(export("jsonl"))
        .contains("barge")
        .doesNotContain("quotidian_id", "quotidian_version");
  }

  @Test
  void updateRejectsRowsThatItCannotTrust() {
    start(Store.EMBEDDED);
    post(
        IMPORTS,
        THREE
            + "Toads notarise the pond.,,\nVoles insure the meadow.,,\nWrens appraise the hedge.,,\nNewts index the ditch.,,\n");
    admin.patch("/api/v1/quotes/3", Map.of("status", "blocked")).expect(200);
    admin.delete("/api/v1/quotes/5");
    JsonNode report =
        post(
            UPDATE,
            """
            text,quotidian_id,quotidian_version
            Owls audit the long night.,1,
            OWLS AUDIT THE LONG NIGHT,99,
            Toads notarise the pond!,2,
            Herons invoice the river!,4,
            Voles insure nothing.,5,
            Wrens appraise the hedge.,6,
            A copy of the row above.,6,
            Newts index the moat.,7,vabc
            Whatever comes to mind.,seven,
            Badgers chair the committee.,,
            """);
    assertThat(counts(report)).isEqualTo("10 = 1 + 1 (1) + 0 + 8");
    assertThat(report.get("blocked").asInt()).isEqualTo(1);
    assertThat(report.get("rows").findValuesAsText("detail"))
        .map(detail -> detail.split("[;:]", -1)[0])
        .containsExactly(
            "updates quote 1 (text)",
            "there is no quote with the id 99",
            "the new text is a duplicate of quote 4",
            "the new text is a duplicate of quote 3, which is blocked",
            "quote 5 has been deleted",
            "another row has the id 6 too",
            "another row has the id 6 too",
            "its quotidian_version is not that of quote 7",
            "there is no quote with the id \"seven\"");
    assertThat(credits(1)).isEqualTo("Ada Quill, Night Notes, null");

    assertThat(admin.post(UPDATE, THREE).expectProblem(422, "unreadable")).contains("quotidian_id");
    admin.post(UPDATE + "&tags=x", export("csv&ids=true")).expectProblem(400, "invalid");
    admin.post(IMPORTS + "?mode=replace", THREE).expectProblem(400, "invalid");
    admin.get("/api/v1/export?format=fortune&ids=true").expectProblem(400, "invalid");
  }

  @Test
  void workbookComesBackExactly() {
    start(Store.EMBEDDED);
    post(
        IMPORTS,
        """
        {"text": "=1+1 is \\u0007 _x0041_ <br/>&amp; \\r\\n😀", "author": "'=Ada", "tags": ["a,b", "007"], "source": "1e3", "language": "en", "note": " -5 ", "quotidian_status": "active"}
        {"text": "#N/A", "quotidian_status": "blocked"}
        """);
    String before = export("jsonl");
    byte[] workbook = admin.get("/api/v1/export?format=xlsx&ids=true").expect(200).bytes();
    assertThat(counts(admin.post(UPDATE, workbook).expect(200).json()))
        .isEqualTo("2 = 0 + 2 (0) + 0 + 0");

    admin.post(IMPORTS + "/1/undo").expect(200);
    assertThat(export("jsonl")).isEmpty();
    admin.post(IMPORTS, workbook).expect(200);
    assertThat(export("jsonl")).isEqualTo(before).contains("_x0041_");

    admin
        .post(IMPORTS, List.of(Map.of("text", "Be brief.", "essay", "x".repeat(40_000))))
        .expect(200);
    Reply refused = admin.get("/api/v1/export?format=xlsx");
    assertThat(refused.expectProblem(422, "too-large-for-xlsx")).contains("essay");
  }

  @Test
  void updateLeavesAFieldWhoseColumnIsGoneWhateverTheOthersAreCalled() {
    start(Store.EMBEDDED);
    post(
        IMPORTS,
        "text,author,source,title,name\nOwls audit the night.,Ada Quill,Night Notes,Dr,owl\n");
    post(
        UPDATE,
        "text,title,name,quotidian_status,quotidian_id\nOwls audit the dusk.,Dr,owl,active,1\n");
    assertThat(credits(1)).isEqualTo("Ada Quill, Night Notes, null");
  }

  private JsonNode post(String path, String file) {
    return admin.post(path, file).expect(200).json();
  }

  private String export(String format) {
    return admin.get("/api/v1/export?format=" + format).expect(200).text();
  }

  private String credits(int id) {
    JsonNode quote = admin.get("/api/v1/quotes/" + id).expect(200).json();
    return String.join(
        ", ",
        Stream.of("author", "source", "language").map(it -> quote.path(it).asText()).toList());
  }

  private static String counts(JsonNode report) {
    return "%s = %s + %s (%s) + %s + %s"
        .formatted(
            Stream.of("read", "added", "duplicates", "updated", "review", "rejected")
                .map(report::get)
                .toArray());
  }
}
