/**
 * What all games share, so that a host written once runs any of them.
 *
 * <p>{@link io.github.tilewright.core.Rules} deal a {@link io.github.tilewright.core.GameState}.
 * Attempting a {@link io.github.tilewright.core.Move} gives an {@link
 * io.github.tilewright.core.Outcome}: the next state and its {@link
 * io.github.tilewright.core.Event}s, or the {@link io.github.tilewright.core.Violation}s that
 * refuse it. A state knows the order of the bag and stays with the host; its {@link
 * io.github.tilewright.core.View} is for everybody.
 *
 * <p>Here and in the packages below, rules, states, views, moves, events and records are immutable
 * and thread-safe, and compare by value. Builders and positions are not, nor is what the kit lends
 * a game for one call: a {@code Dealer}, a {@code LineReader} or a {@code LineWriter}. Null is
 * refused, and every collection is unmodifiable and in a defined order. The library implements
 * {@code Rules}, {@code GameState}, {@code View} and {@code Event}, and may add methods to them.
 */
@NullMarked
package io.github.tilewright.core;

import org.jspecify.annotations.NullMarked;
