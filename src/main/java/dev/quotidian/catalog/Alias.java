package dev.quotidian.catalog;

import java.util.List;

/**
 * A proposal that two authors are one person.
 *
 * @param author the one with fewer quotes, to be merged into the other
 * @param similarNames whether their spellings suggest it
 * @param shared the sayings that both are credited with
 */
public record Alias(Author author, Author into, boolean similarNames, List<Quote> shared) {}
