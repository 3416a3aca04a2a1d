/** Writes quotes in forms that the readers give back unchanged. */
@NullMarked
package dev.quotidian.exchange.write;

import org.jspecify.annotations.NullMarked;
