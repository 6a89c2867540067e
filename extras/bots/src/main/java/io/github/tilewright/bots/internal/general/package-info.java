/**
 * Bots and hints for any game that lists its moves. They learn what a move does by playing it on a
 * guess at the hidden tiles. Not API.
 */
@NullMarked
package io.github.tilewright.bots.internal.general;

import org.jspecify.annotations.NullMarked;
