/**
 * Opponents, hints and solvers, built on the public API alone.
 *
 * <p>A {@link io.github.tilewright.examples.bots.Bot} sees only views, knows the words of a {@link
 * io.github.tilewright.examples.bots.Vocabulary}, and thinks within a {@link
 * io.github.tilewright.examples.bots.Budget}. Each game's bots are in a package of its own.
 */
@NullMarked
package io.github.tilewright.examples.bots;

import org.jspecify.annotations.NullMarked;
