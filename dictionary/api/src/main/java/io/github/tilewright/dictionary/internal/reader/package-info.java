/**
 * The reader behind {@code WordList.read}. Not API.
 *
 * <p>A file streams through four stages: {@code Bytes} unpacks it, {@code Decoder} makes it text, a
 * {@code Layout} guessed from a {@code Sample} of its top finds the entries, and {@code Tally}
 * spells or skips each one. Every layout gives {@code Leftovers} the text that it leaves out, so
 * that a wrong guess brings a warning. {@code OtherFormats} refuses files that are not lists.
 */
@NullMarked
package io.github.tilewright.dictionary.internal.reader;

import org.jspecify.annotations.NullMarked;
