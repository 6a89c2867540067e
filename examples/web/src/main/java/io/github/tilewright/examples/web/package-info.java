/**
 * Both games in a browser, on the public API alone.
 *
 * <p>Dependencies run one way: {@code server} speaks HTTP and WebSocket, {@code scene} turns a game
 * into what the page draws, and {@code table} hosts and stores games, knowing nothing of either.
 */
@NullMarked
package io.github.tilewright.examples.web;

import org.jspecify.annotations.NullMarked;
