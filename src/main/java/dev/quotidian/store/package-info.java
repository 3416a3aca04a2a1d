/** Chooses the store, and hands each feature the implementation of the interface it owns. */
@NullMarked
package dev.quotidian.store;

import org.jspecify.annotations.NullMarked;
