package io.github.tilewright.examples.web.table;

import io.github.tilewright.dictionary.Lexicon;
import io.github.tilewright.scoring.TileSet;
import java.util.Map;

/**
 * A word list, and the tiles to play it with.
 *
 * @param definitions what its words mean, if the list says, by their spelling in upper case
 */
public record Language(Lexicon lexicon, TileSet tiles, Map<String, String> definitions) {}
