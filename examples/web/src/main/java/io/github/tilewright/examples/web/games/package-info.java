/** The games on offer, each through its adapter, with their settings and bots. */
@NullMarked
package io.github.tilewright.examples.web.games;

import org.jspecify.annotations.NullMarked;
