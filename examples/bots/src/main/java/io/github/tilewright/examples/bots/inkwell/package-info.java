/**
 * Opponents and hints for Inkwell. Start from {@link
 * io.github.tilewright.examples.bots.inkwell.InkwellBots} or {@link
 * io.github.tilewright.examples.bots.inkwell.Analysis}.
 */
@NullMarked
package io.github.tilewright.examples.bots.inkwell;

import org.jspecify.annotations.NullMarked;
