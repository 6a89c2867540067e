/** The options that several commands share, and what each group of them makes. */
@NullMarked
package io.github.tilewright.examples.cli.options;

import org.jspecify.annotations.NullMarked;
