/** The options that choose words and tiles, which the command line and the web server share. */
@NullMarked
package io.github.tilewright.examples.options;

import org.jspecify.annotations.NullMarked;
