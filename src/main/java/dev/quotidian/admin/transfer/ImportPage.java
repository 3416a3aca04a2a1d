package dev.quotidian.admin.transfer;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.quotidian.admin.ui.PageResponses;
import dev.quotidian.catalog.Catalog;
import dev.quotidian.catalog.model.Draft;
import dev.quotidian.catalog.state.Snapshot;
import dev.quotidian.exchange.ImportHistory;
import dev.quotidian.exchange.ImportMode;
import dev.quotidian.exchange.ImportReport;
import dev.quotidian.exchange.Importer;
import dev.quotidian.exchange.PastImport;
import dev.quotidian.exchange.RowDefaults;
import dev.quotidian.exchange.read.row.ReadOptions;
import dev.quotidian.exchange.read.row.ReadParams;
import dev.quotidian.web.error.Problem;
import dev.quotidian.web.request.Params;
import dev.quotidian.web.request.PathPrefix;
import dev.quotidian.web.security.CsrfProtected;
import dev.quotidian.web.transfer.Upload;
import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import io.smallrye.common.annotation.Blocking;
import io.vertx.ext.web.RoutingContext;
import jakarta.annotation.security.RolesAllowed;
import jakarta.inject.Singleton;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import jakarta.ws.rs.core.StreamingOutput;
import java.nio.charset.Charset;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.Set;
import org.jboss.resteasy.reactive.RestPath;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

/**
 * The page for import and export. A single request uploads a file and streams back its progress and
 * report. So there is no job to poll, and no state that another replica would need.
 */
@Path("/admin/import")
@Singleton
@Blocking
@CsrfProtected
@RolesAllowed("editor")
public class ImportPage {
  @CheckedTemplate(basePath = "admin/exchange")
  static class Templates {
    static native TemplateInstance page(
        List<PastImport> imports, Instant now, Set<String> encodings);

    static native TemplateInstance recent(List<PastImport> imports, Instant now);

    static native TemplateInstance past(PastImport past, List<ReportGroup> groups, Instant now);

    static native TemplateInstance report(
        ImportReport report, boolean dryRun, boolean whole, List<ReportGroup> groups);

    static native TemplateInstance dryRun(
        ImportReport report, int rows, List<Draft> preview, List<ReportGroup> groups);
  }

  private static final Set<String> ENCODINGS = Charset.availableCharsets().keySet();

  private final Importer importer;
  private final ImportHistory history;
  private final Catalog catalog;
  private final ObjectMapper json;
  private final Clock clock;

  ImportPage(
      Importer importer, ImportHistory history, Catalog catalog, ObjectMapper json, Clock clock) {
    this.importer = importer;
    this.history = history;
    this.catalog = catalog;
    this.json = json;
    this.clock = clock;
  }

  @GET
  @Produces(MediaType.TEXT_HTML)
  public Response page() {
    return PageResponses.fullPage(() -> Templates.page(imports(), clock.instant(), ENCODINGS));
  }

  @GET
  @Path("/recent")
  @Produces(MediaType.TEXT_HTML)
  public TemplateInstance recent() {
    return Templates.recent(imports(), clock.instant());
  }

  @GET
  @Path("/{id}")
  @Produces(MediaType.TEXT_HTML)
  public Response past(@RestPath String id) {
    return PageResponses.fullPage(
        () -> {
          Snapshot snapshot = PageResponses.latestSnapshot(catalog);
          PastImport past = history.get(snapshot, id);
          ImportReport report = past.report();
          return Templates.past(
              past, report == null ? List.of() : ReportGroup.of(report, snapshot), clock.instant());
        });
  }

  @POST
  @Consumes(MediaType.APPLICATION_OCTET_STREAM)
  @Produces("application/x-ndjson")
  public Response run(
      @RestQuery @Nullable String dryRun,
      @BeanParam ReadParams read,
      @RestQuery @Nullable String mode,
      @RestQuery List<String> tags,
      @RestQuery @Nullable String language,
      RoutingContext http) {
    boolean dry = Params.flag("dryRun", dryRun);
    ReadOptions options = read.options();
    ImportMode importMode = ImportMode.parse(mode);
    RowDefaults defaults = RowDefaults.parse(tags, language, catalog.limits());
    StreamingOutput stream =
        out -> {
          ImportProgressStream progress = new ImportProgressStream(json, out, dry);
          try (Upload upload = Upload.of(http)) {
            ImportReport report =
                importer.run(upload.path(), options, defaults, importMode, dry, progress);
            List<ReportGroup> groups = ReportGroup.of(report, catalog.snapshot());
            TemplateInstance html =
                dry
                    ? Templates.dryRun(report, rowsToStore(report), progress.preview(), groups)
                    : Templates.report(report, false, true, groups);
            String rendered = PathPrefix.addToLinks(html.render(), http.request());
            progress.finish(new ImportProgressStream.Finished(rendered, report));
          } catch (Problem refusal) {
            progress.finish(ImportProgressStream.Refused.of(refusal));
          }
        };
    return Response.ok(stream).header("X-Accel-Buffering", "no").build();
  }

  /** What the button counts: no rejected row, and no row of an update that changes nothing. */
  private static int rowsToStore(ImportReport report) {
    return report.mode() == ImportMode.UPDATE
        ? report.updated() + report.added() + report.review()
        : report.read() - report.rejected();
  }

  private List<PastImport> imports() {
    return history.list(PageResponses.latestSnapshot(catalog));
  }
}
