/** Turns a file of unknown encoding and format into rows, holding one record at a time. */
@NullMarked
package dev.quotidian.exchange.read;

import org.jspecify.annotations.NullMarked;
