package dev.quotidian.catalog;

import dev.quotidian.catalog.log.StoredFormat;
import dev.quotidian.catalog.model.Quote;
import dev.quotidian.catalog.state.CatalogEdit;
import dev.quotidian.catalog.state.Snapshot;
import dev.quotidian.catalog.table.QuoteRecord;
import dev.quotidian.catalog.table.Totals;
import dev.quotidian.web.error.Problem;
import dev.quotidian.web.transfer.Parts;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.time.Instant;
import java.util.function.Supplier;

/** Writes the whole catalog to a backup, and restores it from one. Its methods block. */
@Singleton
public final class CatalogBackup {
  private final Catalog catalog;

  public CatalogBackup(Catalog catalog) {
    this.catalog = catalog;
  }

  /** A snapshot with every replica's commits. Throws a 503 while a restore is unfinished. */
  public Snapshot latestSnapshot() {
    Snapshot latest = catalog.refresh();
    Catalog.requireNotRestoring(latest);
    return latest;
  }

  /** The snapshot is taken only when its first row is to be written. */
  public static Parts open(Supplier<Snapshot> snapshot, OutputStream out) {
    return Parts.each(
        () -> StoredFormat.lines(Snapshot.empty(), snapshot.get()),
        line -> StoredFormat.write(line, out));
  }

  /**
   * Reads what {@link #open} wrote, and stores nothing.
   *
   * @throws IllegalArgumentException when it is not a whole catalog
   */
  public static Snapshot read(InputStream in) throws IOException {
    CatalogEdit edit = new CatalogEdit(Snapshot.empty(), Instant.EPOCH);
    StoredFormat.read(in, edit);
    edit.quoteTable().all().forEach(record -> requireKnownIds(edit, record));
    edit.setRestoring(true);
    return edit.finish(0);
  }

  private static void requireKnownIds(CatalogEdit edit, QuoteRecord record) {
    Quote quote = record.quote();
    if (Math.max(quote.id(), quote.family()) > edit.lastId()
        || (quote.authorId() != Quote.NONE && edit.authorTable().find(quote.authorId()) == null)
        || (quote.duplicateOf() != Quote.NONE
            && edit.quoteTable().find(quote.duplicateOf()) == null)) {
      throw new IllegalArgumentException("quote " + quote.id() + " names an id that is not there");
    }
  }

  /** Throws a 409 if the store has quotes of its own, which a restore would replace. */
  public void requireEmpty() {
    requireEmpty(catalog.refresh());
  }

  /** Sample quotes, and whatever an unfinished restore has left, may be overwritten. */
  private static void requireEmpty(Snapshot present) {
    int own = present.totals().quotes() - present.totals().sample();
    if (own > 0 && !present.restoring()) {
      throw new Problem(
          409,
          "not-empty",
          "This store holds quotes of its own (%d). Restore into a new data folder or database."
              .formatted(own));
    }
  }

  /**
   * Commits a catalog from {@link #read}, marked so that no replica draws or writes until {@link
   * #finish}. Returns the new revision, which identifies this restore.
   */
  public long begin(Snapshot restored) {
    catalog.limits().requireRoom(Totals.ZERO, restored.totals());
    return catalog.transactor.replace(restored, CatalogBackup::requireEmpty);
  }

  /** Throws a 409 if a later restore has replaced this one. */
  public void requireCurrent(long restore) {
    requireCurrent(restore, catalog.refresh());
  }

  private static void requireCurrent(long restore, Snapshot present) {
    if (present.revision() != restore) {
      throw new Problem(
          409, "superseded", "Another restore began after this one, and has taken its place.");
    }
  }

  public void finish(long restore) {
    catalog.transactor.write(
        edit -> {
          requireCurrent(restore, edit.base());
          edit.setRestoring(false);
          return restore;
        });
  }
}
