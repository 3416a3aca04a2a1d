/** Quotes, authors and families, held in memory and kept in step with the store's change log. */
@NullMarked
package dev.quotidian.catalog;

import org.jspecify.annotations.NullMarked;
