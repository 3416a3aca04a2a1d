package dev.quotidian.exchange;

import dev.quotidian.catalog.Catalog;
import dev.quotidian.catalog.model.Quote;
import dev.quotidian.catalog.state.Snapshot;
import dev.quotidian.exchange.read.row.ReadOptions;
import dev.quotidian.exchange.read.row.ReadParams;
import dev.quotidian.exchange.write.ExportFormat;
import dev.quotidian.exchange.write.ExportScope;
import dev.quotidian.web.error.Refuses;
import dev.quotidian.web.request.Params;
import dev.quotidian.web.transfer.Downloads;
import dev.quotidian.web.transfer.Upload;
import io.smallrye.common.annotation.Blocking;
import io.smallrye.mutiny.Uni;
import io.vertx.ext.web.RoutingContext;
import jakarta.annotation.security.RolesAllowed;
import jakarta.inject.Singleton;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.MediaType;
import java.io.IOException;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.enums.SchemaType;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.parameters.Parameter;
import org.eclipse.microprofile.openapi.annotations.parameters.RequestBody;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.jspecify.annotations.Nullable;

/** Import and export over HTTP. */
@Path("/api/v1")
@RolesAllowed("edit")
@Singleton
public class ExchangeResource {
  private final Importer importer;
  private final Catalog catalog;
  private final Downloads downloads;

  ExchangeResource(Importer importer, Catalog catalog, Downloads downloads) {
    this.downloads = downloads;
    this.importer = importer;
    this.catalog = catalog;
  }

  @POST
  @Path("/imports")
  @Consumes(MediaType.APPLICATION_OCTET_STREAM)
  @Produces(MediaType.APPLICATION_JSON)
  @Operation(operationId = "importQuotes", summary = "Import a file of quotes, sent as the body")
  @Refuses({"409 catalog-full, undone", "422 unreadable, too-long"})
  @RequestBody(
      required = true,
      content =
          @Content(
              mediaType = MediaType.APPLICATION_OCTET_STREAM,
              schema = @Schema(type = SchemaType.STRING, format = "binary")))
  public ImportReport importFile(
      @QueryParam("dryRun") @Nullable String dryRun,
      @BeanParam ReadParams read,
      @Parameter(
              schema =
                  @Schema(
                      type = SchemaType.STRING,
                      enumeration = {"add", "update"}))
          @QueryParam("mode")
          @Nullable String modeName,
      @QueryParam("tags") List<String> tags,
      @QueryParam("language") @Nullable String language,
      RoutingContext http)
      throws IOException {
    ImportMode mode = ImportMode.parse(modeName);
    boolean dry = Params.flag("dryRun", dryRun);
    ReadOptions options = read.options();
    RowDefaults defaults = RowDefaults.parse(tags, language, catalog.limits());
    try (Upload upload = Upload.of(http)) {
      return importer.run(upload.path(), options, defaults, mode, dry, Importer.Progress.IGNORED);
    }
  }

  @GET
  @Path("/export")
  @Operation(
      operationId = "exportQuotes",
      summary = "Download the quotes as jsonl, json, csv, xlsx or fortune")
  @Refuses("422 too-large-for-xlsx")
  @APIResponse(
      responseCode = "200",
      description = "The file",
      content = {
        @Content(
            mediaType = "application/x-ndjson",
            schema = @Schema(type = SchemaType.STRING, format = "binary")),
        @Content(
            mediaType = "application/json",
            schema = @Schema(type = SchemaType.STRING, format = "binary")),
        @Content(
            mediaType = "text/csv",
            schema = @Schema(type = SchemaType.STRING, format = "binary")),
        @Content(
            mediaType = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
            schema = @Schema(type = SchemaType.STRING, format = "binary")),
        @Content(
            mediaType = "text/plain",
            schema = @Schema(type = SchemaType.STRING, format = "binary"))
      })
  @Blocking
  public Uni<Void> export(
      @Parameter(
              schema =
                  @Schema(
                      type = SchemaType.STRING,
                      enumeration = {"jsonl", "json", "csv", "xlsx", "fortune"}))
          @QueryParam("format")
          @Nullable String formatName,
      @QueryParam("status") @Nullable String status,
      @QueryParam("ids") @Nullable String withIds,
      @Context RoutingContext http) {
    ExportFormat format = ExportFormat.parse(formatName);
    ExportScope scope = ExportScope.parse(status, format);
    Snapshot snapshot = catalog.snapshot();
    Iterable<Quote> quotes = () -> scope.quotes(snapshot).iterator();
    boolean ids = Params.flag("ids", withIds);
    return downloads.send(
        http, format.contentType(), format.fileName(), out -> format.open(quotes, ids, out));
  }
}
