/**
 * The reader behind {@code WordList.read}. Not API.
 *
 * <p>A file streams through four stages: {@code Bytes} unpacks it, {@code Decoder} makes it text, a
 * {@code Layout} guessed from a {@code Sample} of its top finds the entries, and {@code Tally}
 * spells or skips each one. Every layout shows {@code Leftovers} whatever text it leaves out, so a
 * guess that the rest of the file proves wrong ends in a warning.
 */
@NullMarked
package io.github.tilewright.dictionary.internal.reader;

import org.jspecify.annotations.NullMarked;
