package dev.quotidian.admin.transfer;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.quotidian.catalog.model.Draft;
import dev.quotidian.exchange.ImportReport;
import dev.quotidian.exchange.Importer;
import dev.quotidian.exchange.read.row.Remedy;
import dev.quotidian.exchange.read.row.Row;
import dev.quotidian.web.error.Problem;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Streams an import's progress to the browser as JSON Lines, and keeps the first rows of a dry run
 * for a preview.
 */
final class ImportProgressStream implements Importer.Progress {
  private static final int PREVIEW_ROWS = 3;
  private static final int ROWS_PER_COUNT = 20_000;

  /** A progress line of the first pass, which does not yet know the total. */
  @RegisterForReflection
  record Counted(int counted) {}

  /** A progress line: {@code done} of {@code total} rows are imported. */
  @RegisterForReflection
  record Reached(int done, int total) {}

  /** The last line of a successful import. */
  @RegisterForReflection
  record Finished(String html, ImportReport report) {}

  /**
   * The last line of a failed import.
   *
   * @param option the option that would settle it, if there is one
   */
  @RegisterForReflection
  record Refused(String detail, int status, @Nullable String option) {
    static Refused of(Problem problem) {
      String message = problem.message();
      return new Refused(
          Remedy.forConsole(message),
          problem.status(),
          Remedy.in(message).map(Remedy::parameter).orElse(null));
    }
  }

  private final ObjectMapper json;
  private final OutputStream out;
  private final boolean dryRun;
  private final List<Draft> preview = new ArrayList<>();
  private int rowsRead;
  private boolean connected = true;

  ImportProgressStream(ObjectMapper json, OutputStream out, boolean dryRun) {
    this.json = json;
    this.out = out;
    this.dryRun = dryRun;
  }

  @Override
  public void onRowRead(Row row) {
    if (dryRun && preview.size() < PREVIEW_ROWS && row instanceof Row.Parsed parsed) {
      preview.add(parsed.draft());
    }
    if (++rowsRead % ROWS_PER_COUNT == 0) {
      advance(new Counted(rowsRead));
    }
  }

  @Override
  public void onProgress(int done, int total) {
    advance(new Reached(done, total));
  }

  /**
   * If the page is closed or has moved on, a real import continues, but a dry run stops: nobody
   * would see its report.
   */
  private void advance(Record line) {
    send(line, true);
    if (dryRun && !connected) {
      throw new Problem(400, "abandoned", "The page was closed.");
    }
  }

  List<Draft> preview() {
    return preview;
  }

  /** Not flushed, since that would hold the thread until the client had read a long report. */
  void finish(Record line) {
    send(line, false);
  }

  private void send(Record line, boolean flush) {
    try {
      if (connected) {
        out.write(json.writeValueAsBytes(line));
        out.write('\n');
        if (flush) {
          out.flush();
        }
      }
    } catch (IOException closed) {
      connected = false;
    }
  }
}
