/**
 * Solvers, hints and opponents for Take Two.
 *
 * <p>{@link io.github.tilewright.examples.bots.taketwo.Solver} fits a hand into one crossword,
 * {@link io.github.tilewright.examples.bots.taketwo.Optimiser} looks for its highest score, and
 * {@link io.github.tilewright.examples.bots.taketwo.TakeTwoBots} play with both.
 */
@NullMarked
package io.github.tilewright.examples.bots.taketwo;

import org.jspecify.annotations.NullMarked;
