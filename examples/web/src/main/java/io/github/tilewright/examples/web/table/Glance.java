package io.github.tilewright.examples.web.table;

import org.jspecify.annotations.Nullable;

/**
 * Enough of a game to put a list of games in order.
 *
 * @param played when it was last played, in milliseconds since 1970
 * @param offer the id of its rematch, until that is over too
 */
public record Glance(long played, boolean over, @Nullable String offer) {}
