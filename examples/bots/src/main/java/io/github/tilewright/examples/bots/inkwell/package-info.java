/**
 * Opponents and hints for Inkwell. Start from {@link
 * io.github.tilewright.examples.bots.inkwell.InkwellBots} or {@link
 * io.github.tilewright.examples.bots.inkwell.Analysis}.
 *
 * <p>All of them think on a {@code Position}, a light copy of the view whose racks and words come
 * from a {@code Catalogue} that remembers every search of the word list. The expert looks ahead
 * with a {@code Search}, judges where it stops by {@code Prospects}, and hands the last few turns
 * to {@code Ending}.
 */
@NullMarked
package io.github.tilewright.examples.bots.inkwell;

import org.jspecify.annotations.NullMarked;
