/**
 * Inkwell as it is played on a screen, free of any toolkit.
 *
 * <p>A Swing, Android or web front end hands each tap and key to an {@link
 * io.github.tilewright.core.screen.InkwellScreen} and draws the one that it gets back, so that it
 * needs no rule of its own.
 */
@NullMarked
package io.github.tilewright.core.screen;

import org.jspecify.annotations.NullMarked;
