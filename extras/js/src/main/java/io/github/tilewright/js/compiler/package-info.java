/** Extensions that run inside TeaVM, and put the stand-ins in place. */
@NullMarked
package io.github.tilewright.js.compiler;

import org.jspecify.annotations.NullMarked;
