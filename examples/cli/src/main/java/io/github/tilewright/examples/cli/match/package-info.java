/** Games between bots, and what their results show. */
@NullMarked
package io.github.tilewright.examples.cli.match;

import org.jspecify.annotations.NullMarked;
