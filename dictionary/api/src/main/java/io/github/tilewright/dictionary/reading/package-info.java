/**
 * What goes into and comes out of {@code WordList.read}: the {@link
 * io.github.tilewright.dictionary.reading.ReadOptions} that override its guesses, the {@link
 * io.github.tilewright.dictionary.reading.ReadReport} of what it read, and the {@link
 * io.github.tilewright.dictionary.reading.WordListException} for a file that it refuses.
 */
@NullMarked
package io.github.tilewright.dictionary.reading;

import org.jspecify.annotations.NullMarked;
