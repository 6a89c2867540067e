/**
 * A grid of tiles and the crossword rule, useful without any game.
 *
 * <pre>{@code
 * Crossword grid = Crossword.parse("CAT/..O/..P");
 * grid.invalidRuns(lexicon); // what an app marks in red
 * grid.score(TileSet.english());
 * }</pre>
 *
 * <p>Start at {@link io.github.tilewright.core.crossword.Crossword}.
 */
@NullMarked
package io.github.tilewright.core.crossword;

import org.jspecify.annotations.NullMarked;
