/** All that the server knows of Inkwell. */
@NullMarked
package io.github.tilewright.examples.web.games.inkwell;

import org.jspecify.annotations.NullMarked;
