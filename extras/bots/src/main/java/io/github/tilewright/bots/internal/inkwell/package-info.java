/**
 * Inkwell's bots, hints and risks. Not API.
 *
 * <p>All of them think on a {@code Position}, a light copy of the view, whose racks and words come
 * from a {@code WordCache} that remembers every search of the lexicon. The expert looks ahead with
 * {@code AlphaBeta}, judges where it stops by {@code Evaluation}, and hands the last few turns to
 * {@code EndgameSearch}.
 */
@NullMarked
package io.github.tilewright.bots.internal.inkwell;

import org.jspecify.annotations.NullMarked;
