package dev.quotidian.catalog;

import dev.quotidian.web.Problem;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Tags that a quote must carry, all of them or any one, whatever their case. */
public record TagQuery(List<String> tags, boolean any) {

  /** Reads {@code a,b} as all and {@code a|b} as any; null when no tag is named. */
  public static @Nullable TagQuery parse(@Nullable String query) {
    if (query == null) {
      return null;
    }
    boolean any = query.contains("|");
    if (any && query.contains(",")) {
      throw Problem.invalid("tags", "takes commas (all of them) or pipes (any of them), not both");
    }
    List<String> tags =
        Arrays.stream(query.split("[,|]")).map(String::strip).filter(t -> !t.isEmpty()).toList();
    return tags.isEmpty() ? null : new TagQuery(tags, any);
  }

  public boolean matches(List<String> carried) {
    for (String tag : tags) {
      if (carries(carried, tag) == any) {
        return any;
      }
    }
    return !any;
  }

  private static boolean carries(List<String> carried, String tag) {
    for (String each : carried) {
      if (each.equalsIgnoreCase(tag)) {
        return true;
      }
    }
    return false;
  }
}
