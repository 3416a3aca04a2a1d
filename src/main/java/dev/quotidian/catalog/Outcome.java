package dev.quotidian.catalog;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * What became of one imported draft.
 *
 * @param detail why, in words; empty when it was simply added
 * @param match the stored quote that it repeats or resembles, or null
 */
public record Outcome(Kind kind, String detail, @Nullable Quote match) {

  /** The four counts of an import report. */
  public enum Kind {
    ADDED,
    DUPLICATE,
    REVIEW,
    REJECTED;

    @JsonValue
    public String label() {
      return name().toLowerCase(Locale.ROOT);
    }
  }
}
