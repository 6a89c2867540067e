/** Inkwell's adapter: its drawing, its advice and its dialogue. */
@NullMarked
package io.github.tilewright.examples.cli.inkwell;

import org.jspecify.annotations.NullMarked;
