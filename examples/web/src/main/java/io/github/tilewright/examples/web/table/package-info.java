/** Hosts games: who sits where, the moves in order, their storage, and the bots. */
@NullMarked
package io.github.tilewright.examples.web.table;

import org.jspecify.annotations.NullMarked;
