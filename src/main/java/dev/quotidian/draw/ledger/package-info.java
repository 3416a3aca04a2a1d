/** The durable, exact record of every history. */
@NullMarked
package dev.quotidian.draw.ledger;

import org.jspecify.annotations.NullMarked;
