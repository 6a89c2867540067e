/** Reads and writes the JSON of the protocol. */
@NullMarked
package io.github.tilewright.examples.web.json;

import org.jspecify.annotations.NullMarked;
