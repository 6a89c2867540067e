/** Text in and out, and the ways that a command can fail. */
@NullMarked
package io.github.tilewright.examples.cli.terminal;

import org.jspecify.annotations.NullMarked;
