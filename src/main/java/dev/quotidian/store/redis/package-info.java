/** The filters that replicas share. */
@NullMarked
package dev.quotidian.store.redis;

import org.jspecify.annotations.NullMarked;
