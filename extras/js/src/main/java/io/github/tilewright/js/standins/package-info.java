/**
 * Classes and methods that TeaVM lacks, cannot compile, or runs differently from the JVM. Each has
 * only as much as the library uses, so a new use fails the build.
 */
@NullMarked
package io.github.tilewright.js.standins;

import org.jspecify.annotations.NullMarked;
