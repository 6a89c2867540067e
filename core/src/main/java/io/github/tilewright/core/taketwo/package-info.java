/**
 * Take Two: a race without turns, in which each player fits all their tiles into one crossword.
 *
 * <pre>{@code
 * Seat me = Seat.of(1);
 * TakeTwoState game = TakeTwo.standard().deal(1).play(TakeTwoMove.ready(me));
 * game.view().hand(me); // five tiles to lay
 * }</pre>
 *
 * <p>Start at {@link io.github.tilewright.core.taketwo.TakeTwo}. Moves come from {@link
 * io.github.tilewright.core.taketwo.TakeTwoMove}, all that is on the table is in the {@link
 * io.github.tilewright.core.taketwo.TakeTwoView}, and an {@link
 * io.github.tilewright.core.taketwo.Ending} explains each score.
 */
@NullMarked
package io.github.tilewright.core.taketwo;

import org.jspecify.annotations.NullMarked;
