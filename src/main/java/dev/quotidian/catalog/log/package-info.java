/** The numbered log in which a store keeps the catalog, as bytes that it never reads. */
@NullMarked
package dev.quotidian.catalog.log;

import org.jspecify.annotations.NullMarked;
