/** The Bloom filters of each history: derived from the ledger, and safe to lose. */
@NullMarked
package dev.quotidian.draw.filters;

import org.jspecify.annotations.NullMarked;
