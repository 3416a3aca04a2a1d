package dev.quotidian.backup;

import static org.assertj.core.api.Assertions.assertThat;

import dev.quotidian.draw.ledger.History;
import dev.quotidian.draw.ledger.LedgerEntry;
import dev.quotidian.testing.Store;
import dev.quotidian.testing.Stores;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class LedgerPagesTest {
  @TempDir private Path folder;

  @ParameterizedTest
  @EnumSource
  void everyFieldOfManyPagesSurvivesTheFileAndTheStore(Store store) throws IOException {
    Random random = new Random(6);
    List<LedgerEntry> entries = new ArrayList<>();
    for (int i = 1; i <= 2 * LedgerPages.SIZE + 17; i++) {
      Random viewer = new Random(i % 40);
      History history =
          i % 40 == 0
              ? History.first(Long.MAX_VALUE)
              : new History(1 + i % 2, viewer.nextLong(), viewer.nextLong());
      long time = 1_800_000_000_000_000L + random.nextInt();
      entries.add(
          new LedgerEntry(
              history, i, i + 1, i % 5, time, i % 3 * time, i % 2 * time, i % 4, i % 7 == 0));
    }
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    ShowingLines.write(entries, file);

    try (Stores stores = Stores.open(store, folder)) {
      LedgerPages ledger = new LedgerPages(stores.ledger());
      long count = ShowingLines.read(new ByteArrayInputStream(file.toByteArray()), ledger::write);
      ledger.write(entries.subList(0, 100));

      List<LedgerEntry> stored = new ArrayList<>();
      for (List<LedgerEntry> page : ledger.pages()) {
        stored.addAll(page);
      }
      stored.sort(Comparator.comparingLong(LedgerEntry::family));
      assertThat(count).isEqualTo(entries.size());
      assertThat(stored).isEqualTo(entries);
    }
  }

  @ParameterizedTest
  @EnumSource
  void twoClaimsOnOneDayKeepBothFamilies(Store store) {
    History history = History.first(1);
    try (Stores stores = Stores.open(store, folder)) {
      LedgerPages ledger = new LedgerPages(stores.ledger());
      ledger.write(
          List.of(
              new LedgerEntry(history, 1, 1, 9, 100, 500, 0, 0, false),
              new LedgerEntry(history, 2, 2, 9, 200, 500, 0, 0, false)));

      assertThat(ledger.pages().iterator().next())
          .extracting(LedgerEntry::family)
          .containsExactly(1L, 2L);
      assertThat(ledger.pages().iterator().next())
          .extracting(LedgerEntry::day)
          .containsExactlyInAnyOrder(500L, 0L);
    }
  }
}
