/** Packed structures and text handling that the library's modules share. Not API. */
@NullMarked
package io.github.tilewright.dictionary.internal;

import org.jspecify.annotations.NullMarked;
