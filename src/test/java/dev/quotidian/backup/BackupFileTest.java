package dev.quotidian.backup;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.quotidian.catalog.CatalogBackup;
import dev.quotidian.catalog.state.Snapshot;
import dev.quotidian.web.error.Problem;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BackupFileTest {
  @TempDir private Path folder;
  private byte[] whole;

  @BeforeEach
  void load() throws IOException {
    whole = Files.readAllBytes(new Fixtures(Fixtures.ROOT.resolve("version-1")).backup());
  }

  @Test
  void fileCutAtAnyByteIsRefused() {
    for (int length = 0; length < whole.length; length++) {
      assertRefused(Arrays.copyOf(whole, length), length < 51 ? "not a Quotidian" : "cut short");
    }
  }

  @Test
  void flippedBitIsRefusedOrChangesNoContent() throws IOException {
    List<Object> original = content(whole);
    int refused = 0;
    for (int i = 0; i < whole.length; i++) {
      byte[] damaged = whole.clone();
      damaged[i] = (byte) (damaged[i] ^ (1 << (i % 8)));
      try {
        assertThat(content(damaged)).as("byte %d", i).isEqualTo(original);
      } catch (Problem e) {
        assertThat(e.status()).isEqualTo(422);
        refused++;
      }
    }
    // The rest are the archive's dates and attributes, and its second copy of each header.
    assertThat(refused).isGreaterThan(whole.length * 3 / 4);
  }

  @Test
  void archiveOfOtherFilesIsForeign() throws IOException {
    assertRefused(Archives.pack(Map.of("quotes.csv", "text\nHello")), "not a Quotidian backup");
  }

  @Test
  void missingOrMalformedFileIsNamed() throws IOException {
    for (String name : List.of("showings.jsonl", "channels.json", "catalog.jsonl")) {
      assertRefused(Archives.edited(whole, name, text -> null), name);
      assertRefused(Archives.edited(whole, name, text -> "{\"what\": 1}"), "damaged");
      assertRefused(
          Archives.edited(whole, name, text -> text.substring(0, text.length() - 3)), "damaged");
    }
  }

  @Test
  void catalogThatLacksAnAuthorIsRefused() throws IOException {
    assertRefused(
        Archives.edited(whole, "catalog.jsonl", text -> text.replaceFirst(".*\"person\".*\n", "")),
        "names an id that is not there");
  }

  @Test
  void newerCatalogIsRefusedByItsVersion() throws IOException {
    assertRefused(
        Archives.edited(
            whole, "catalog.jsonl", text -> text.replace("\"format\":1", "\"format\":7")),
        "version 7");
  }

  private List<Object> content(byte[] bytes) throws IOException {
    BackupFile file = BackupFile.check(Files.write(folder.resolve("backup"), bytes));
    ByteArrayOutputStream catalog = new ByteArrayOutputStream();
    Snapshot snapshot = file.catalog();
    CatalogBackup.open(() -> snapshot, catalog).writeAll();
    List<Object> content =
        new ArrayList<>(List.of(file.contents(), file.channels(), catalog.toString(UTF_8)));
    file.showings(content::addAll);
    return content;
  }

  private void assertRefused(byte[] bytes, String reason) {
    assertThatThrownBy(() -> content(bytes))
        .isInstanceOfSatisfying(Problem.class, e -> assertThat(e.status()).isEqualTo(422))
        .hasMessageContaining(reason);
  }
}
