/**
 * Inkwell: take letters, write words, and steal anyone's word by making a longer one.
 *
 * <pre>{@code
 * InkwellState game = Inkwell.standard().deal(2);
 * while (!game.isOver()) {
 *   game = game.play(game.legalMoves().get(0));
 * }
 * }</pre>
 *
 * <p>Start at {@link io.github.tilewright.core.inkwell.Inkwell}. Moves come from {@link
 * io.github.tilewright.core.inkwell.InkwellMove}, and all that is on the table is in the {@link
 * io.github.tilewright.core.inkwell.InkwellView}.
 */
@NullMarked
package io.github.tilewright.core.inkwell;

import org.jspecify.annotations.NullMarked;
