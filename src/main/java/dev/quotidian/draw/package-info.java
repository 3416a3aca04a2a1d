/** The draw: filters propose a quote, and the ledger decides. */
@NullMarked
package dev.quotidian.draw;

import org.jspecify.annotations.NullMarked;
