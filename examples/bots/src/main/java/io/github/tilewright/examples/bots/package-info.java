/** The bots as 1.0.0 had them: a thin, deprecated layer over {@code io.github.tilewright.bots}. */
@NullMarked
package io.github.tilewright.examples.bots;

import org.jspecify.annotations.NullMarked;
