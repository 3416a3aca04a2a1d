package dev.quotidian.backup;

import dev.quotidian.catalog.Catalog;
import dev.quotidian.catalog.CatalogBackup;
import dev.quotidian.channel.Channels;
import dev.quotidian.document.VersionedStore;
import dev.quotidian.draw.filters.FilterManager;
import dev.quotidian.draw.ledger.History;
import dev.quotidian.draw.ledger.Ledger;
import dev.quotidian.draw.ledger.LedgerEntry;
import dev.quotidian.draw.model.DrawConfig;
import dev.quotidian.draw.rules.ViewerLimit;
import dev.quotidian.web.error.Problem;
import io.quarkus.runtime.StartupEvent;
import io.smallrye.mutiny.Multi;
import io.smallrye.mutiny.Uni;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Semaphore;
import org.jboss.logging.Logger;

/**
 * Restores a backup into a store that has no quotes of its own. Its methods block.
 *
 * <p>The catalog is committed first, with a "restoring" flag that stops draws and changes on every
 * replica. The flag is cleared last, so an interrupted restore can't pass for a complete
 * installation.
 */
@Singleton
public class Restorer {
  private static final Logger LOG = Logger.getLogger(Restorer.class);

  /** How long a replica may take to see a change of the catalog or the channels. */
  private static final Duration MAX_REPLICA_LAG = Duration.ofSeconds(1);

  private static final int MAX_CONCURRENT_DROPS = 16;

  private final CatalogBackup catalog;
  private final Channels channels;
  private final LedgerPages ledger;
  private final VersionedStore documents;
  private final FilterManager filters;
  private final ViewerLimit viewers;
  private final Duration drainTime;
  private final Semaphore restoreLock = new Semaphore(1);

  public Restorer(
      CatalogBackup catalog,
      Channels channels,
      Ledger ledger,
      VersionedStore documents,
      FilterManager filters,
      ViewerLimit viewers,
      DrawConfig draws) {
    this.catalog = catalog;
    this.channels = channels;
    this.ledger = new LedgerPages(ledger);
    this.documents = documents;
    this.filters = filters;
    this.viewers = viewers;
    drainTime = MAX_REPLICA_LAG.plus(draws.drawTimeout());
  }

  /** Changes nothing until the whole file has been checked. */
  public Contents restore(Path path) throws IOException {
    if (!restoreLock.tryAcquire()) {
      throw new Problem(409, "restoring", "A restore is under way. Wait for it to end.");
    }
    try {
      catalog.requireEmpty();
      BackupFile file = BackupFile.check(path);
      apply(file);
      LOG.infof("Restored the backup of %s", file.contents().createdAt());
      return file.contents();
    } finally {
      restoreLock.release();
    }
  }

  private void apply(BackupFile file) throws IOException {
    long revision = catalog.begin(file.catalog());
    channels.restore(file.channels()).await().indefinitely();
    // Wait, since a replica that has not seen the flag yet may still record a showing from the old
    // catalog.
    Uni.createFrom().voidItem().onItem().delayIt().by(drainTime).await().indefinitely();

    // Drop the old histories' filters. Any that are missed cost retries, never a repeat.
    for (List<LedgerEntry> page : ledger.pages()) {
      dropFilters(page.stream().map(LedgerEntry::history).distinct().toList());
    }
    catalog.requireCurrent(revision);
    ledger.clear();
    file.showings(
        page -> {
          catalog.requireCurrent(revision);
          ledger.write(page);
        });

    DocumentLines.PREFIXES.forEach(
        prefix -> LedgerPages.withRetries(() -> documents.erase(prefix)));
    file.documents(
        page -> {
          catalog.requireCurrent(revision);
          LedgerPages.withRetries(() -> documents.overwrite(page));
        });
    // The scheduled rotation has meanwhile rebuilt the shared filters from an incomplete ledger.
    dropFilters(channels.inUse().stream().map(History::shared).toList());
    channels.inUse().forEach(channel -> viewers.recount(channel.id()).await().indefinitely());
    catalog.finish(revision);
  }

  private void dropFilters(List<History> histories) {
    Multi.createFrom()
        .iterable(histories)
        .onItem()
        .transformToUni(filters::drop)
        .merge(MAX_CONCURRENT_DROPS)
        .collect()
        .last()
        .await()
        .indefinitely();
  }

  static void warnIfUnfinished(@Observes StartupEvent start, Catalog catalog) {
    if (catalog.loaded() && catalog.snapshot().restoring()) {
      LOG.warn(
          "A restore was interrupted, or is under way on another replica. Draws and changes are"
              + " refused until it is finished: send the backup to /api/v1/restore again.");
    }
  }
}
