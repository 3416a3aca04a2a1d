package dev.quotidian.catalog.rest;

import com.fasterxml.jackson.databind.JsonNode;
import dev.quotidian.catalog.Amendment;
import dev.quotidian.web.Problem;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/** The body that edits a quote. A node tells a null field from an absent one. */
record QuotePatch(
    @Nullable String text,
    @Schema(implementation = String.class) @Nullable JsonNode author,
    @Nullable List<String> tags,
    @Schema(implementation = String.class) @Nullable JsonNode source,
    @Nullable String status,
    @Schema(implementation = String.class) @Nullable JsonNode duplicateOf) {

  Amendment amendment() {
    if (text != null && text.isBlank()) {
      throw Problem.invalid("text", "can't be blank");
    }
    return new Amendment(
        text,
        Bodies.erasable("author", author),
        tags == null ? null : Bodies.strings("tags", tags),
        Bodies.erasable("source", source),
        status == null ? null : Bodies.status(status),
        Bodies.id("duplicateOf", duplicateOf));
  }
}
