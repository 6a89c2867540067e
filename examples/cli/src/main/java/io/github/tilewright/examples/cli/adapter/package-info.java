/** What the commands need of a game, in a plain form that suits any game. */
@NullMarked
package io.github.tilewright.examples.cli.adapter;

import org.jspecify.annotations.NullMarked;
