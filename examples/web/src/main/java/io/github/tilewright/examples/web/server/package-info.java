/** The HTTP routes and the WebSocket, with the limits on what they accept. */
@NullMarked
package io.github.tilewright.examples.web.server;

import org.jspecify.annotations.NullMarked;
