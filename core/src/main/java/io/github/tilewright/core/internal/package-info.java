/** The parts of the record format that the kit and the record reader share. Not API. */
@NullMarked
package io.github.tilewright.core.internal;

import org.jspecify.annotations.NullMarked;
