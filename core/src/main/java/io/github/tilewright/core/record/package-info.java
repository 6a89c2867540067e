/**
 * A game's history, and the text that stores it.
 *
 * <p>A {@link io.github.tilewright.core.record.GameRecord} is played like a state, but remembers
 * each move, so it can undo, branch and be saved. A {@link
 * io.github.tilewright.core.record.RecordReader} reads one back, refereeing every move again.
 * Records hold the order of the bag: give none to a player before the end.
 */
@NullMarked
package io.github.tilewright.core.record;

import org.jspecify.annotations.NullMarked;
