/** Message bundles, and the filling of their patterns. Not API. */
@NullMarked
package io.github.tilewright.core.internal.wording;

import org.jspecify.annotations.NullMarked;
