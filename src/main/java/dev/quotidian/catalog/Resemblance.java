package dev.quotidian.catalog;

import dev.quotidian.text.Verdict;

/**
 * A family that a text resembles.
 *
 * @param quote the one that stands for the family, whichever of its wordings was closest
 * @param authorConflict whether the two are credited to different people
 */
public record Resemblance(
    Quote quote, Verdict verdict, double score, String reason, boolean authorConflict) {}
