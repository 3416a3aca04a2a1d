package dev.quotidian.catalog;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Changes to one quote. Null leaves a field as it is, and a blank author or source removes it.
 *
 * @param status {@code ACTIVE} splits a duplicate off, or admits a quote in review
 * @param duplicateOf a quote whose family it joins, with its own duplicates; {@link Quote#NONE}
 *     splits a duplicate off
 */
public record Amendment(
    @Nullable String text,
    @Nullable String author,
    @Nullable List<String> tags,
    @Nullable String source,
    @Nullable Status status,
    @Nullable Long duplicateOf) {

  public static Amendment activate() {
    return new Amendment(null, null, null, null, Status.ACTIVE, null);
  }

  public static Amendment mergeInto(long quote) {
    return new Amendment(null, null, null, null, null, quote);
  }
}
