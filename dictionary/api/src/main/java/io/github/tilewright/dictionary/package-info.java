/**
 * Letters, words, and the lexicons that judge them.
 *
 * <p>An {@link io.github.tilewright.dictionary.Alphabet} turns typed text into a {@link
 * io.github.tilewright.dictionary.Word} or a multiset of {@link
 * io.github.tilewright.dictionary.Letters}. A {@link io.github.tilewright.dictionary.Lexicon} says
 * whether a word may be played, and can be any predicate; {@link
 * io.github.tilewright.dictionary.WordList} is the built-in one, which can also be searched.
 *
 * <p>Every class here is immutable and thread-safe, and refuses null.
 */
@NullMarked
package io.github.tilewright.dictionary;

import org.jspecify.annotations.NullMarked;
