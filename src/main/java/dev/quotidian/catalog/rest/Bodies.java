package dev.quotidian.catalog.rest;

import com.fasterxml.jackson.databind.JsonNode;
import dev.quotidian.catalog.Ids;
import dev.quotidian.catalog.Quote;
import dev.quotidian.catalog.Status;
import dev.quotidian.web.Problem;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Reads the fields that request bodies have in common. */
final class Bodies {
  private Bodies() {}

  static <T> T required(@Nullable T body, String example) {
    if (body == null) {
      throw Problem.invalid("The body", "must be a JSON object such as " + example);
    }
    return body;
  }

  static List<String> strings(String field, List<String> values) {
    if (values.stream().anyMatch(Objects::isNull)) {
      throw Problem.invalid(field, "must hold strings only");
    }
    return values;
  }

  /** Null when the field is absent, and the empty string when it is null. */
  static @Nullable String erasable(String field, @Nullable JsonNode value) {
    if (value != null && !value.isNull() && !value.isTextual()) {
      throw Problem.invalid(field, "must be a string or null");
    }
    return value == null ? null : value.asText("");
  }

  /** An id given as a string or a number; null when the field is absent or null. */
  static @Nullable Long id(String field, @Nullable JsonNode value) {
    if (value == null || value.isNull()) {
      return null;
    }
    long id = Ids.parse(value.asText());
    if (id == Quote.NONE) {
      throw Problem.invalid(field, "must be an id, such as \"4\"");
    }
    return id;
  }

  static Status status(String label) {
    return Arrays.stream(Status.values())
        .filter(status -> status.label().equalsIgnoreCase(label.strip()))
        .findFirst()
        .orElseThrow(() -> Problem.invalid("status", "must be active, duplicate or review"));
  }
}
