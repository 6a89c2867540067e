/** The game of Anagrams. Start at {@link io.github.tilewright.anagrams.Anagrams}. */
@NullMarked
package io.github.tilewright.anagrams;

import org.jspecify.annotations.NullMarked;
