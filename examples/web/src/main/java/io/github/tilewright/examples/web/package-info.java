/**
 * The games in a browser, on the public API alone.
 *
 * <p>Dependencies run one way: {@code server} speaks HTTP and WebSocket, {@code games} has an
 * adapter for each game, {@code scene} turns any game into what the page draws, and {@code table}
 * hosts and stores games, knowing nothing of the others.
 */
@NullMarked
package io.github.tilewright.examples.web;

import org.jspecify.annotations.NullMarked;
