/** Normalising text, matching author names and finding near-duplicates. Plain Java. */
@NullMarked
package dev.quotidian.text;

import org.jspecify.annotations.NullMarked;
