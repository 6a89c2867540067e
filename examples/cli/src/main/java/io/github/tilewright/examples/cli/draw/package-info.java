/** Positions and scores, drawn as text for a terminal and as SVG. */
@NullMarked
package io.github.tilewright.examples.cli.draw;

import org.jspecify.annotations.NullMarked;
