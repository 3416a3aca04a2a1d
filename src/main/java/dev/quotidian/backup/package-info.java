/** A whole installation as one file, which restores into either kind of store. */
@NullMarked
package dev.quotidian.backup;

import org.jspecify.annotations.NullMarked;
