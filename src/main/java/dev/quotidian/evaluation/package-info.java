/** The command that measures screening on labelled pairs, and fits its model. */
@NullMarked
package dev.quotidian.evaluation;

import org.jspecify.annotations.NullMarked;
