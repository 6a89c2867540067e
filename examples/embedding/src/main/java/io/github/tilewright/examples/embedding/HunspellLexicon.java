package io.github.tilewright.examples.embedding;

import io.github.tilewright.dictionary.Alphabet;
import io.github.tilewright.dictionary.Lexicon;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.ParseException;
import java.util.List;
import java.util.Locale;
import org.apache.lucene.analysis.hunspell.Dictionary;
import org.apache.lucene.analysis.hunspell.Hunspell;
import org.apache.lucene.analysis.hunspell.SortingStrategy;

/**
 * A spell checker as the referee: Hunspell's stems and affix rules, read by Lucene.
 *
 * <p>Words are asked for in lower case, which keeps out names and most abbreviations. That suits
 * English. German nouns would need a second try with a capital, and French words their accents.
 */
public final class HunspellLexicon implements Lexicon {
  private final String name;
  private final Hunspell speller;

  private HunspellLexicon(String name, Hunspell speller) {
    this.name = name;
    this.speller = speller;
  }

  public static HunspellLexicon read(String name, Path dic, Path aff)
      throws IOException, ParseException {
    try (InputStream stems = Files.newInputStream(dic);
        InputStream affixes = Files.newInputStream(aff)) {
      Dictionary words = new Dictionary(affixes, List.of(stems), false, SortingStrategy.inMemory());
      return new HunspellLexicon(name, new Hunspell(words));
    }
  }

  @Override
  public boolean contains(String word) {
    return speller.spell(word.toLowerCase(Locale.ROOT));
  }

  @Override
  public String name() {
    return name;
  }

  /** Takes a {@code .dic} file, its {@code .aff} file, and some words to judge. */
  public static void main(String[] args) {
    if (args.length < 3) {
      System.err.println("usage: HunspellLexicon FILE.dic FILE.aff WORD...");
      System.exit(2);
    }
    try {
      Lexicon lexicon = read("hunspell", Path.of(args[0]), Path.of(args[1]));
      for (String text : List.of(args).subList(2, args.length)) {
        // A game folds the text in this way before it asks.
        boolean known =
            Alphabet.english().tryWord(text).map(w -> lexicon.contains(w.toString())).orElse(false);
        System.out.println(text + (known ? " is a word" : " is not a word"));
      }
    } catch (IOException | ParseException e) {
      System.err.println("cannot read the dictionary: " + e);
      System.exit(1);
    }
  }
}
