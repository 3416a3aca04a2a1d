/** What the filters and the draws look like now, and the scheduled upkeep of both. */
@NullMarked
package dev.quotidian.draw.health;

import org.jspecify.annotations.NullMarked;
