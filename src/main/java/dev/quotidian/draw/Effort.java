package dev.quotidian.draw;

/**
 * What one draw cost.
 *
 * @param writes how many picks were put to the ledger
 * @param bypassed whether it went without the filters
 */
record Effort(long nanos, int retries, int writes, boolean lastResort, boolean bypassed) {}
