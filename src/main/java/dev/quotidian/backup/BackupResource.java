package dev.quotidian.backup;

import dev.quotidian.web.error.Refuses;
import dev.quotidian.web.transfer.Downloads;
import dev.quotidian.web.transfer.Upload;
import io.smallrye.common.annotation.Blocking;
import io.smallrye.mutiny.Uni;
import io.vertx.ext.web.RoutingContext;
import jakarta.annotation.security.RolesAllowed;
import jakarta.inject.Singleton;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.MediaType;
import java.io.IOException;
import java.time.Clock;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.enums.SchemaType;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.parameters.RequestBody;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;

/** Backup and restore over HTTP. */
@Path("/api/v1")
@RolesAllowed("admin")
@Singleton
public class BackupResource {
  private static final DateTimeFormatter FILE_NAME_TIME =
      DateTimeFormatter.ofPattern("uuuuMMdd-HHmmss", Locale.ROOT).withZone(ZoneOffset.UTC);

  private final BackupWriter backups;
  private final Restorer restorer;
  private final Downloads downloads;
  private final Clock clock;

  BackupResource(BackupWriter backups, Restorer restorer, Downloads downloads, Clock clock) {
    this.downloads = downloads;
    this.backups = backups;
    this.restorer = restorer;
    this.clock = clock;
  }

  @GET
  @Path("/backup")
  @Operation(
      operationId = "downloadBackup",
      summary = "Download the whole installation as one file")
  @APIResponse(
      responseCode = "200",
      description = "The backup",
      content =
          @Content(
              mediaType = "application/zip",
              schema = @Schema(type = SchemaType.STRING, format = "binary")))
  @Blocking
  public Uni<Void> backup(@Context RoutingContext http) {
    String name = "quotidian-" + FILE_NAME_TIME.format(clock.instant()) + ".zip";
    return downloads.send(http, "application/zip", name, backups::open);
  }

  @POST
  @Path("/restore")
  @Consumes(MediaType.APPLICATION_OCTET_STREAM)
  @Produces(MediaType.APPLICATION_JSON)
  @Operation(
      operationId = "restoreBackup",
      summary = "Restore a backup, sent as the body, into a store with no quotes of its own")
  @Refuses({"409 not-empty, restoring, superseded, catalog-full", "422 unreadable, newer-format"})
  @RequestBody(
      required = true,
      content =
          @Content(
              mediaType = MediaType.APPLICATION_OCTET_STREAM,
              schema = @Schema(type = SchemaType.STRING, format = "binary")))
  public Contents restore(RoutingContext http) throws IOException {
    try (Upload upload = Upload.of(http)) {
      return restorer.restore(upload.path());
    }
  }
}
