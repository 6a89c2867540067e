/** All that the server knows of Take Two. */
@NullMarked
package io.github.tilewright.examples.web.games.taketwo;

import org.jspecify.annotations.NullMarked;
