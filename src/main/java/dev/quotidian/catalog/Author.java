package dev.quotidian.catalog;

import java.time.Instant;
import java.util.List;

/**
 * A person, as some of their quotes show them.
 *
 * @param name the spelling that most of those quotes have
 * @param spellings all that they have, commonest first
 * @param added when the first was added
 * @param modified when one was last changed
 */
public record Author(
    long id, String name, List<String> spellings, int count, Instant added, Instant modified) {}
