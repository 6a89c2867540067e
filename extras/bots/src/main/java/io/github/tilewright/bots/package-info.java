/**
 * Opponents, hints, reviews and solvers. They see only views, so they cannot cheat.
 *
 * <pre>{@code
 * Optional<Move> move = Bots.of(rules, Level.BEGINNER).choose(game.view(), seat);
 * List<Hint> hints = Advisor.of(rules).hints(game.view(), seat);
 * Review review = Advisor.of(rules).review(record);
 * Solution solution = Solver.of(takeTwo).solve(hand);
 * }</pre>
 *
 * <p>Each takes {@link io.github.tilewright.bots.BotOptions} for its words, its time and its seed.
 * If its thread is interrupted it answers with the best it has, and the interrupt stays set.
 */
@NullMarked
package io.github.tilewright.bots;

import org.jspecify.annotations.NullMarked;
