package dev.quotidian.catalog;

import org.jspecify.annotations.Nullable;

/**
 * What came of adding one quote.
 *
 * @param quote as stored, active or in review; null when it was refused as a duplicate
 */
public record Addition(Screening screening, @Nullable Quote quote) {}
