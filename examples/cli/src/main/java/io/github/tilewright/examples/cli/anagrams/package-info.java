/** The adapter of Anagrams: its drawing, and a dialogue that runs against the clock. */
@NullMarked
package io.github.tilewright.examples.cli.anagrams;

import org.jspecify.annotations.NullMarked;
