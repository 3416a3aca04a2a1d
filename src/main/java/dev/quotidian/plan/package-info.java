/** The capacity planner: how large a filter must be, and whether keeping them stays affordable. */
@NullMarked
package dev.quotidian.plan;

import org.jspecify.annotations.NullMarked;
