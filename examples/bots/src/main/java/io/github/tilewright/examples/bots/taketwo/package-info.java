/**
 * Solvers, hints and opponents for Take Two.
 *
 * <p>{@link io.github.tilewright.examples.bots.taketwo.Solver} fits a hand into one crossword,
 * {@link io.github.tilewright.examples.bots.taketwo.Optimiser} looks for its highest score, and
 * {@link io.github.tilewright.examples.bots.taketwo.TakeTwoBots} play with both.
 *
 * <p>Inside, three searches move tiles between a {@code Rack} and a {@code Board}, and offer the
 * layouts that they reach to a {@code Goal}, which keeps the best. {@code LocalSearch} lifts a few
 * tiles and lays them another way. {@code FullSearch} tries everything, and so gives the proofs.
 * {@code BandSearch} builds the dense crosswords that score the most.
 */
@NullMarked
package io.github.tilewright.examples.bots.taketwo;

import org.jspecify.annotations.NullMarked;
