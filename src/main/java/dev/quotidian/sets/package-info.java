/** The catalog's keys and phrases as Golomb-coded sets, and the page that queries them. */
@NullMarked
package dev.quotidian.sets;

import org.jspecify.annotations.NullMarked;
