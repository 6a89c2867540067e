/**
 * The kit from which any game is made, Inkwell and Take Two included.
 *
 * <p>A game's author writes two classes. An {@link io.github.tilewright.core.kit.AbstractGame}
 * names the game and its house rules, deals, and reads a position. An {@link
 * io.github.tilewright.core.kit.AbstractView} holds the public facts, and says what is legal, what
 * a move does and what it scores. The kit supplies the rest: rules and their builder, states, the
 * bag and its secrecy, resigning, validators, bonuses, winners, records and data.
 */
@NullMarked
package io.github.tilewright.core.kit;

import org.jspecify.annotations.NullMarked;
