/** All that the server knows of Anagrams. */
@NullMarked
package io.github.tilewright.examples.web.games.anagrams;

import org.jspecify.annotations.NullMarked;
