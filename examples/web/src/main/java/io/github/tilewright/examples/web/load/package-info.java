/** A load trial: many games at once, played over real sockets. */
@NullMarked
package io.github.tilewright.examples.web.load;

import org.jspecify.annotations.NullMarked;
