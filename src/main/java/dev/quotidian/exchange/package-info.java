/** Import and export: people's files into the catalog, and the catalog back into files. */
@NullMarked
package dev.quotidian.exchange;

import org.jspecify.annotations.NullMarked;
