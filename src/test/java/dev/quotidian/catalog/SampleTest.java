package dev.quotidian.catalog;

import static org.assertj.core.api.Assertions.assertThat;

import dev.quotidian.catalog.Outcome.Kind;
import dev.quotidian.store.embedded.Sqlite;
import dev.quotidian.store.embedded.SqliteChangeLog;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SampleTest {
  @Test
  void sayingsAreAllDifferentAndHaveManyAuthors(@TempDir Path folder) {
    try (Sqlite sqlite = Sqlite.open(folder)) {
      Replica replica = Replica.on(new SqliteChangeLog(sqlite));
      List<Outcome> outcomes = replica.imports().begin(false).take(Sample.drafts());

      assertThat(outcomes).hasSizeBetween(145, 160).allMatch(each -> each.kind() == Kind.ADDED);
      assertThat(replica.catalog().snapshot().authors()).hasSizeGreaterThan(90);
    }
  }
}
