/**
 * What the TypeScript in {@code src/main/ts} calls. It passes values to the library and data back,
 * and holds no rule. None of it is API.
 */
@NullMarked
package io.github.tilewright.js;

import org.jspecify.annotations.NullMarked;
