/**
 * Tiles, and what words made of them are worth.
 *
 * <p>A {@link io.github.tilewright.scoring.TileSet} says which {@link
 * io.github.tilewright.scoring.Tile}s a game has and gives their values. A {@link
 * io.github.tilewright.scoring.Scorer}, composed of small parts, prices each {@link
 * io.github.tilewright.scoring.PlayedWord} and the tiles left over, and the result is an itemised
 * {@link io.github.tilewright.scoring.Score}.
 *
 * <p>Every class here but a builder is immutable and thread-safe, and refuses null.
 */
@NullMarked
package io.github.tilewright.scoring;

import org.jspecify.annotations.NullMarked;
