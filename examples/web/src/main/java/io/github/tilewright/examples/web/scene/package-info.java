/**
 * Turns a game into the JSON that the page draws. It sees only views, so it has no secret to leak.
 */
@NullMarked
package io.github.tilewright.examples.web.scene;

import org.jspecify.annotations.NullMarked;
