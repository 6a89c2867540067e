/**
 * The bundled English word lists: modified versions of SCOWL, which includes the UK Advanced
 * Cryptics Dictionary. None is a tournament list. Ask for them by name, as in {@code
 * WordList.load("english-1")}.
 */
@NullMarked
package io.github.tilewright.english;

import org.jspecify.annotations.NullMarked;
