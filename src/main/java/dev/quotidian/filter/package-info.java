/** Bloom filters, their sliding generations and Golomb-coded sets. Plain Java. */
@NullMarked
package dev.quotidian.filter;

import org.jspecify.annotations.NullMarked;
