package dev.quotidian.exchange.read;

import dev.quotidian.web.Problem;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The {@code columns} parameter: a name for each column in order ({@code author,text,date}), or the
 * field that fills a role ({@code text:sr,author:by}).
 */
public record Columns(List<String> inOrder, Map<Role, String> chosen) {
  static final Columns NONE = new Columns(List.of(), Map.of());

  static Columns parse(String value) {
    List<String> parts = Arrays.stream(value.split(",", -1)).map(String::strip).toList();
    if (!value.contains(":")) {
      if (parts.stream().noneMatch(part -> Role.of(part) == Role.TEXT)) {
        throw invalid();
      }
      return new Columns(parts, Map.of());
    }
    Map<Role, String> chosen = new EnumMap<>(Role.class);
    for (String part : parts) {
      String[] pair = part.split(":", 2);
      Role role = Role.of(pair[0]);
      if (role == null || pair.length < 2 || pair[1].isBlank()) {
        throw invalid();
      }
      chosen.put(role, pair[1].strip());
    }
    return new Columns(List.of(), chosen);
  }

  private static Problem invalid() {
    return Problem.invalid(
        "columns",
        "must name the columns in order, one of them text (author,text,date), or give the field"
            + " for text, author, tags or source (text:saying,author:by)");
  }

  /** The role of a field, taking the caller's choices before the usual names. */
  @Nullable Role roleOf(String field) {
    for (Map.Entry<Role, String> choice : chosen.entrySet()) {
      if (choice.getValue().equalsIgnoreCase(field.strip())) {
        return choice.getKey();
      }
    }
    Role usual = Role.of(field);
    return usual == null || chosen.containsKey(usual) ? null : usual;
  }
}
