package dev.quotidian.backup;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.quotidian.catalog.CatalogBackup;
import dev.quotidian.channel.Channels;
import dev.quotidian.document.VersionedStore;
import dev.quotidian.draw.ledger.Ledger;
import dev.quotidian.web.transfer.Parts;
import jakarta.inject.Singleton;
import java.io.OutputStream;
import java.time.Clock;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Writes backups, while draws and changes go on. Its methods block. */
@Singleton
public class BackupWriter {
  private final CatalogBackup catalog;
  private final Channels channels;
  private final LedgerPages ledger;
  private final VersionedStore documents;
  private final Clock clock;

  public BackupWriter(
      CatalogBackup catalog,
      Channels channels,
      Ledger ledger,
      VersionedStore documents,
      Clock clock) {
    this.catalog = catalog;
    this.channels = channels;
    this.ledger = new LedgerPages(ledger);
    this.documents = documents;
    this.clock = clock;
  }

  /**
   * Begins a file of everything that was acknowledged before the call. The order is such that each
   * entry holds all that the earlier ones refer to: calendars, the ledger, channels, and the
   * catalog.
   */
  public Parts open(OutputStream out) {
    catalog.latestSnapshot(); // Throws a 503 now, while the answer's status can still be set.
    // Closed only by the last part, or a failure would end the archive as if it were complete.
    ZipOutputStream zip = new ZipOutputStream(out);
    zip.setLevel(Deflater.BEST_SPEED);
    Instant now = clock.instant().truncatedTo(ChronoUnit.MILLIS);
    return Parts.inOrder(
        entry(
            zip,
            Manifest.NAME,
            now,
            Parts.of(() -> zip.write(new Manifest(Manifest.VERSION, now).toJson()))),
        entry(zip, Manifest.DOCUMENTS, now, DocumentLines.open(documents, zip)),
        entry(
            zip,
            Manifest.SHOWINGS,
            now,
            Parts.each(ledger.pages(), page -> ShowingLines.write(page, zip))),
        entry(
            zip,
            Manifest.CHANNELS,
            now,
            Parts.of(() -> zip.write(channels.export().await().indefinitely().getBytes(UTF_8)))),
        entry(zip, Manifest.CATALOG, now, CatalogBackup.open(catalog::latestSnapshot, zip)),
        Parts.of(zip::close));
  }

  private static Parts entry(ZipOutputStream zip, String name, Instant now, Parts content) {
    ZipEntry entry = new ZipEntry(name);
    entry.setTimeLocal(LocalDateTime.ofInstant(now, ZoneOffset.UTC));
    return Parts.inOrder(Parts.of(() -> zip.putNextEntry(entry)), content);
  }
}
