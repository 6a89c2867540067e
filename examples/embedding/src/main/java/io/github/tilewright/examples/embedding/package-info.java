/**
 * Short programs that embed or extend Tilewright. Each is one file that needs none of the others,
 * so copy the one you want; {@code examples/embedding/run NAME} runs it.
 */
@NullMarked
package io.github.tilewright.examples.embedding;

import org.jspecify.annotations.NullMarked;
