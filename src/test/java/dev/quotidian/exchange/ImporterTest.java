package dev.quotidian.exchange;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.quotidian.catalog.CatalogBackup;
import dev.quotidian.catalog.CatalogFixture;
import dev.quotidian.catalog.OnEachLog;
import dev.quotidian.catalog.imports.ImportSession;
import dev.quotidian.catalog.model.Draft;
import dev.quotidian.catalog.model.Quote;
import dev.quotidian.catalog.model.Status;
import dev.quotidian.catalog.state.FamilyEditor;
import dev.quotidian.catalog.state.Snapshot;
import dev.quotidian.exchange.read.row.ReadOptions;
import dev.quotidian.exchange.write.ExportFormat;
import dev.quotidian.exchange.write.ExportScope;
import dev.quotidian.store.embedded.Sqlite;
import dev.quotidian.store.embedded.SqliteChangeLog;
import dev.quotidian.testing.Gibberish;
import dev.quotidian.web.transfer.Upload;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Imports whole files into a real catalog, and exports it again. */
class ImporterTest extends OnEachLog {
  private static final ImportHistory HISTORY = new ImportHistory(new ObjectMapper());
  private static final RowDefaults NO_DEFAULTS = new RowDefaults(List.of(), null);
  private static final String REWORDED = "text\nMOLES SURVEY THE CELLAR!\n";

  @ParameterizedTest
  @EnumSource(
      names = {"FORTUNE", "XLSX"},
      mode = EnumSource.Mode.EXCLUDE)
  void blocksAndLanguagesSurviveAnExport(ExportFormat format, @TempDir Path folder)
      throws IOException {
    String file;
    try (Sqlite sqlite = Sqlite.open(folder)) {
      CatalogFixture source = CatalogFixture.on(new SqliteChangeLog(sqlite));
      fillAndBlock(source);
      file = export(source, format, null);
    }
    CatalogFixture target = CatalogFixture.on(log);

    // The first round imports into an empty store, and the second into the one that it exports.
    for (int round = 0; round < 2; round++) {
      ImportReport report = run(target, file);
      assertThat(report.blocked()).isEqualTo(3).isEqualTo(report.rejected());
      assertThat(report.warnings()).singleElement().asString().contains("blocked: 3 rows");
      assertThat(export(target, format, null)).isEqualTo(file);
      assertThat(run(target, REWORDED).rows())
          .singleElement()
          .matches(
              line ->
                  line.kind() == ReportLine.LineKind.BLOCKED
                      && line.detail().endsWith("which is blocked"));
    }
    assertThat(target.all())
        .extracting(Quote::text, Quote::status, Quote::duplicateOf, Quote::language)
        .containsExactly(
            tuple("Owls audit the night.", Status.ACTIVE, 0L, "en-GB"),
            tuple("Moles survey the cellar.", Status.BLOCKED, 0L, "en"),
            tuple("Moles survey the cellar", Status.BLOCKED, 2L, null),
            tuple("Les loirs comptent les pommes.", Status.BLOCKED, 0L, "fr"));
  }

  @Test
  void fortuneFileHoldsBlockedQuotesOnlyWhenAskedAndRevivesNone() throws IOException {
    CatalogFixture fixture = CatalogFixture.on(log);
    fillAndBlock(fixture);
    List<Quote> before = fixture.all();

    assertThat(export(fixture, ExportFormat.FORTUNE, null))
        .isEqualTo(export(fixture, ExportFormat.FORTUNE, "all"))
        .isEqualTo("Owls audit the night.\n%\n");
    assertThat(run(fixture, export(fixture, ExportFormat.FORTUNE, "blocked")))
        .extracting(ImportReport::read, ImportReport::blocked)
        .containsExactly(3, 3);
    assertThat(fixture.all()).isEqualTo(before);
  }

  @Test
  void rowsTakeTheImportsTagsAndItsLanguageUnlessTheyHaveOne() throws IOException {
    CatalogFixture fixture = CatalogFixture.on(log);
    String file =
        """
        text,tags,Locale
        Owls audit the night.,birds,pt_br
        Moles survey the cellar.,Spring,English
        Herons invoice the river.,,
        """;
    ImportReport report =
        run(
            fixture,
            file,
            RowDefaults.parse(List.of("spring, a\\,b"), "EN", fixture.catalog().limits()));

    assertThat(report.warnings()).singleElement().asString().startsWith("Line 3: the language");
    assertThat(fixture.all())
        .extracting(Quote::tags, Quote::language, Quote::extra)
        .containsExactly(
            tuple(List.of("birds", "spring", "a,b"), "pt-BR", Map.of()),
            tuple(List.of("Spring", "a,b"), "en", Map.of("Locale", "\"English\"")),
            tuple(List.of("spring", "a,b"), "en", Map.of()));
  }

  @Test
  void replicasShareOneBoundedListOfImports() throws IOException {
    CatalogFixture one = CatalogFixture.on(log);
    CatalogFixture two = CatalogFixture.on(log);
    ImportSession slow = one.imports().begin(false);
    slow.importDrafts(List.of(Draft.of("Owls audit the night.", null)));
    ImportReport whole =
        run(two, "text,author\n" + "Moles survey the cellar.,Digger\n".repeat(151) + ",Nobody\n");

    assertThat(whole.id()).isEqualTo("2");
    assertThat(whole.rows()).hasSize(151);
    Snapshot seen = one.catalog().refresh();
    assertThat(seen.quoteTable().all().map(record -> record.importId())).containsExactly(1, 2);
    assertThat(HISTORY.list(seen))
        .extracting(PastImport::id, PastImport::finished)
        .containsExactly(tuple("2", true), tuple("1", false));
    ImportReport kept = HISTORY.list(seen).get(0).report();
    assertThat(HISTORY.get(seen, "2").report()).isEqualTo(whole);
    assertThat(kept.rows()).hasSize(101).last().isEqualTo(whole.rows().get(150));
    assertThat(kept.warnings()).singleElement().asString().contains("101 of the 151 rows");

    for (int i = 0; i < 99; i++) {
      HISTORY.keep(two.imports().begin(false), whole);
    }
    assertThat(HISTORY.keep(slow, whole).id()).isEqualTo("1");
    assertThat(HISTORY.list(one.catalog().snapshot()))
        .hasSize(100)
        .last()
        .matches(it -> it.id().equals("2"));
    assertThatThrownBy(() -> HISTORY.get(one.catalog().snapshot(), "1"))
        .hasMessageContaining("100");
  }

  @Test
  void importThatFailsHalfWayIsUnfinishedAndARefusedOneIsNotListed() {
    CatalogFixture fixture =
        CatalogFixture.on(log, Clock.systemUTC(), Map.of("quotidian.max-quotes", "500"));
    String file = Gibberish.jsonLines(520, 10, 0);

    assertThatThrownBy(() -> run(fixture, "[{\"text\": \"cut")).hasMessageContaining("line 1");
    assertThatThrownBy(() -> run(fixture, file)).hasMessageContaining("may hold 500");
    assertThatThrownBy(() -> run(fixture, REWORDED)).hasMessageContaining("may hold 500");
    assertThat(HISTORY.list(fixture.catalog().snapshot()))
        .extracting(PastImport::id, PastImport::finished)
        .containsExactly(tuple("1", false));
  }

  @Test
  void importThatStoresNothingLeavesTheSampleAndRoomForARestore() throws IOException {
    CatalogFixture fixture =
        CatalogFixture.on(log, Clock.systemUTC(), Map.of("quotidian.sample", "true"));
    long id = fixture.add("Moles survey the cellar.", null).id();
    block(fixture, id);
    fixture.quotes().delete(id);
    List<Quote> sample = fixture.all();

    assertThat(run(fixture, "text,author\n,Nobody\n").rejected()).isEqualTo(1);
    assertThat(run(fixture, REWORDED).blocked()).isEqualTo(1);
    assertThat(CatalogFixture.on(log).all()).isNotEmpty().isEqualTo(sample);

    // An import that straddles a restore must not overwrite the backup's import of the same id.
    ImportSession straddling = fixture.imports().begin(false);
    straddling.importDrafts(List.of(Draft.of(" ", null)));
    CatalogBackup backup = new CatalogBackup(fixture.catalog());
    backup.finish(backup.begin(emptyBackup()));
    assertThat(run(fixture, REWORDED).id()).isEqualTo("1");
    assertThat(straddling.finish("{}", "")).hasValue(2);
  }

  private static Snapshot emptyBackup() throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    CatalogBackup.open(Snapshot::empty, out).writeAll();
    return CatalogBackup.read(new ByteArrayInputStream(out.toByteArray()));
  }

  private static void fillAndBlock(CatalogFixture fixture) throws IOException {
    run(
        fixture,
        """
        text,lang
        Moles survey the cellar.,en
        Owls audit the night.,en-GB
        Les loirs comptent les pommes.,fr
        Moles survey the cellar,
        """);
    block(fixture, 1);
    block(fixture, 3);
  }

  private static void block(CatalogFixture fixture, long id) {
    fixture
        .catalog()
        .write(
            edit -> {
              new FamilyEditor(edit).block(id);
              return id;
            });
  }

  private static ImportReport run(CatalogFixture fixture, String file) throws IOException {
    return run(fixture, file, NO_DEFAULTS);
  }

  private static ImportReport run(CatalogFixture fixture, String file, RowDefaults defaults)
      throws IOException {
    try (Upload upload =
        new Upload(Files.writeString(Files.createTempFile("import", null), file))) {
      return new Importer(fixture.imports(), HISTORY)
          .run(
              upload.path(),
              ReadOptions.DETECT,
              defaults,
              ImportMode.ADD,
              false,
              Importer.Progress.IGNORED);
    }
  }

  private static String export(CatalogFixture fixture, ExportFormat format, String status)
      throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    format
        .open(
            ExportScope.parse(status, format).quotes(fixture.catalog().snapshot()).toList(),
            false,
            out)
        .writeAll();
    return out.toString(UTF_8);
  }
}
