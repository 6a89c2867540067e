package io.github.tilewright.examples.options;

import io.github.tilewright.dictionary.WordList;
import io.github.tilewright.scoring.TileSet;

/** A word list, and tiles of the same alphabet. */
public record Language(WordList words, TileSet tiles) {}
