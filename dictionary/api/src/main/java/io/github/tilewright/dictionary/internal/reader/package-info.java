/**
 * The reader behind {@code WordList.read}. Not API.
 *
 * <p>A file streams through four stages: {@code Bytes} unpacks it, {@code Decoder} makes it text, a
 * {@code Layout} guessed from a {@code Sample} of its top finds the entries, and {@code Tally}
 * spells or skips each one. A guess that could misread a file is a refusal or a warning.
 */
@NullMarked
package io.github.tilewright.dictionary.internal.reader;

import org.jspecify.annotations.NullMarked;
