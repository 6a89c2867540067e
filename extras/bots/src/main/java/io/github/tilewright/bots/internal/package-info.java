/** What the bots of every game share: their words, their budget and their skill. Not API. */
@NullMarked
package io.github.tilewright.bots.internal;

import org.jspecify.annotations.NullMarked;
