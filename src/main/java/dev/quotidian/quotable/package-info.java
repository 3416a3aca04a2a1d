/** The read routes of the quotable API, served from the catalog. */
@NullMarked
package dev.quotidian.quotable;

import org.jspecify.annotations.NullMarked;
