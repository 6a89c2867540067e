/**
 * Take Two's solvers, hints and bots. Not API.
 *
 * <p>Three searches move tiles between a {@code Rack} and a {@code Board}, and offer the layouts
 * that they reach to a {@code Goal}, which keeps the best. {@code LocalSearch} lifts a few tiles
 * and lays them another way. {@code FullSearch} tries everything, and so gives the proofs. {@code
 * BandSearch} builds the dense crosswords that score the most.
 */
@NullMarked
package io.github.tilewright.bots.internal.taketwo;

import org.jspecify.annotations.NullMarked;
