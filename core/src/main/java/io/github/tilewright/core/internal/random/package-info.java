/** The seeded generator behind shuffles and dice. Not API. */
@NullMarked
package io.github.tilewright.core.internal.random;

import org.jspecify.annotations.NullMarked;
