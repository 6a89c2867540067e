/** The search for built-in and installed games. Not API. */
@NullMarked
package io.github.tilewright.core.internal.registry;

import org.jspecify.annotations.NullMarked;
