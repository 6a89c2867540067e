package io.github.tilewright.bots.internal.inkwell;

/**
 * A play, and how many points it is expected to add to its player's lead by the end.
 *
 * @param exact whether that comes from solving the ending
 */
record Rated(Play play, int value, boolean exact) {}
