/** Named sets of rules, and whether the catalog can sustain them. */
@NullMarked
package dev.quotidian.channel;

import org.jspecify.annotations.NullMarked;
