package io.github.tilewright.examples.web.table;

import io.github.tilewright.core.Seat;

/** The game that follows a finished one, with the same rules, seats and tokens. */
public record Rematch(String id, Seat offeredBy) {}
