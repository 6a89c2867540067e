/** Take Two's adapter: its drawing, its advice and its dialogue. */
@NullMarked
package io.github.tilewright.examples.cli.taketwo;

import org.jspecify.annotations.NullMarked;
