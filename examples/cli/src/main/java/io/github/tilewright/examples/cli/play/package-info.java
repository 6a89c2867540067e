/**
 * Games at a keyboard. A {@link io.github.tilewright.examples.cli.play.Session} holds the record
 * and keeps it saved, while each game's dialogue turns typed lines into moves.
 */
@NullMarked
package io.github.tilewright.examples.cli.play;

import org.jspecify.annotations.NullMarked;
