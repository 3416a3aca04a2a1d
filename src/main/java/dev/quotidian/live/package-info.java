/** Scheduled channels: their ticks, and the stream that carries them. */
@NullMarked
package dev.quotidian.live;

import org.jspecify.annotations.NullMarked;
