/**
 * Clocks for any game. Start at {@link io.github.tilewright.live.LiveGame}.
 *
 * <p>Everything here is immutable and thread-safe. Nothing reads a clock or starts a thread.
 */
@NullMarked
package io.github.tilewright.live;

import org.jspecify.annotations.NullMarked;
