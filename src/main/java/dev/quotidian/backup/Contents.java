package dev.quotidian.backup;

/**
 * What a backup holds.
 *
 * @param createdAt when it was begun
 * @param quotes in any status
 */
public record Contents(String createdAt, int quotes, int channels, long showings) {}
