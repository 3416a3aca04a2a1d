/** Quotidian: one package for each feature. */
@NullMarked
package dev.quotidian;

import org.jspecify.annotations.NullMarked;
