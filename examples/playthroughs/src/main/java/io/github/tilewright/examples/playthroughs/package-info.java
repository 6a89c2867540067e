/**
 * Seeded games that print all that a caller could see of them. What 1.1.0 printed is stored, and a
 * test holds every later version to it. The code uses no reflection and no class that TeaVM lacks,
 * so that the npm package is held to the same games.
 */
@NullMarked
package io.github.tilewright.examples.playthroughs;

import org.jspecify.annotations.NullMarked;
