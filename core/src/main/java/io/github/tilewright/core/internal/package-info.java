/** What the two games and the record reader share. Not API. */
@NullMarked
package io.github.tilewright.core.internal;

import org.jspecify.annotations.NullMarked;
