package io.github.tilewright.js;

import static com.google.common.base.Preconditions.checkArgument;

import io.github.tilewright.bots.BotOptions;
import io.github.tilewright.bots.Vocabulary;
import io.github.tilewright.dictionary.Alphabet;
import io.github.tilewright.dictionary.Lexicon;
import io.github.tilewright.dictionary.SearchableLexicon;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;

/**
 * Words that become a lexicon once the tiles, and so the alphabet, are known. What is built from
 * them is cached, since it holds the indexes that make later searches quick.
 */
public final class Words {
  private final Function<Alphabet, Lexicon> reader;
  private final Map<Alphabet, Lexicon> lexicons = new HashMap<>();
  private final Map<Alphabet, Vocabulary> vocabularies = new HashMap<>();
  private final Map<Alphabet, BotOptions> blocking = new HashMap<>();

  Words(Function<Alphabet, Lexicon> reader) {
    this.reader = reader;
  }

  Lexicon lexicon(Alphabet alphabet) {
    return lexicons.computeIfAbsent(alphabet, reader);
  }

  Vocabulary vocabulary(Alphabet alphabet) {
    Lexicon words = lexicon(alphabet);
    checkArgument(words instanceof SearchableLexicon, "a vocabulary cannot be a function");
    return vocabularies.computeIfAbsent(alphabet, key -> Vocabulary.of((SearchableLexicon) words));
  }

  /** The default options, with these words as the block list. */
  BotOptions blockingOptions(Alphabet alphabet) {
    return blocking.computeIfAbsent(
        alphabet, key -> BotOptions.defaults().withBlockList(lexicon(key)));
  }
}
