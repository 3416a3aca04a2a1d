package dev.quotidian.catalog.rest;

import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import com.fasterxml.jackson.databind.JsonNode;
import dev.quotidian.catalog.Amendment;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/** The body that edits a quote. A node tells a null field from an absent one. */
@JsonIgnoreProperties({"id", "authorId"}) // So that what GET gives can be sent back.
record QuotePatch(
    @Schema(implementation = String.class) @Nullable JsonNode text,
    @Schema(implementation = String.class) @Nullable JsonNode author,
    @Schema(implementation = String[].class) @Nullable JsonNode tags,
    @Schema(implementation = String.class) @Nullable JsonNode source,
    @Schema(implementation = String.class) @Nullable JsonNode status,
    @Schema(implementation = String.class) @Nullable JsonNode duplicateOf) {

  Amendment amendment() {
    return new Amendment(
        text == null ? null : Bodies.string("text", text),
        Bodies.erasable("author", author),
        tags == null ? null : Bodies.erasableList("tags", tags),
        Bodies.erasable("source", source),
        status == null ? null : Bodies.status(Bodies.string("status", status)),
        duplicateOf == null ? null : Bodies.id("duplicateOf", duplicateOf));
  }
}
