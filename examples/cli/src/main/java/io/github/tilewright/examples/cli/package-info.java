/**
 * The command line that {@code examples/run} starts: one class for each command, under {@link
 * io.github.tilewright.examples.cli.Main}.
 */
@NullMarked
package io.github.tilewright.examples.cli;

import org.jspecify.annotations.NullMarked;
