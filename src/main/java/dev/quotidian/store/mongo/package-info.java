/** The durable half of the store that replicas share. */
@NullMarked
package dev.quotidian.store.mongo;

import org.jspecify.annotations.NullMarked;
