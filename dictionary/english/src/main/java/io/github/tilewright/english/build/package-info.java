/** The build step that packs the lists. It is left out of the jar. */
@NullMarked
package io.github.tilewright.english.build;

import org.jspecify.annotations.NullMarked;
