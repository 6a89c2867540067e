/** The steal rule by itself, for any game in which a word can be taken by making it longer. */
@NullMarked
package io.github.tilewright.core.steal;

import org.jspecify.annotations.NullMarked;
