/** The store that needs nothing installed: SQLite, and filters in the process. */
@NullMarked
package dev.quotidian.store.embedded;

import org.jspecify.annotations.NullMarked;
