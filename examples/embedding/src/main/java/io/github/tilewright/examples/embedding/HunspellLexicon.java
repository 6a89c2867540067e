package io.github.tilewright.examples.embedding;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.github.tilewright.dictionary.Lexicon;
import io.github.tilewright.scoring.TileSet;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.text.ParseException;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.lucene.analysis.hunspell.Dictionary;
import org.apache.lucene.analysis.hunspell.Hunspell;
import org.apache.lucene.analysis.hunspell.SortingStrategy;

/**
 * A spell checker as the referee: Hunspell's stems and affix rules, read by Lucene.
 *
 * <p>Words are asked for in lower case, which keeps out names and most abbreviations. German nouns
 * would need a second try with a capital, and French words their accents.
 */
public final class HunspellLexicon implements Lexicon {
  private static final Pattern WORD_COUNT = Pattern.compile("\\A\\P{Graph}*\\d");
  private static final Pattern LANG = Pattern.compile("(?m)^\\P{Graph}*LANG\\s+(\\S+)");

  private final String name;
  private final Hunspell speller;
  private final Locale language;

  private HunspellLexicon(String name, Hunspell speller, Locale language) {
    this.name = name;
    this.speller = speller;
    this.language = language;
  }

  /** Its language is that of the affix file's LANG line, or else of a name such as tr_TR.dic. */
  public static HunspellLexicon read(String name, Path dic, Path aff)
      throws IOException, ParseException {
    // The files name their own encoding, but the little that is looked for here is ASCII.
    String affixText = Files.readString(aff, ISO_8859_1);
    if (WORD_COUNT.matcher(affixText).find() || dic.toString().endsWith(".aff")) {
      throw new ParseException("give the .dic file first, and then the .aff file", 0);
    }
    Matcher lang = LANG.matcher(affixText);
    String tag = lang.find() ? lang.group(1) : dic.getFileName().toString();
    Locale language = Locale.forLanguageTag(tag.replaceFirst("[-_.].*", ""));
    try (InputStream stems = Files.newInputStream(dic);
        InputStream affixes = Files.newInputStream(aff)) {
      Dictionary words = new Dictionary(affixes, List.of(stems), false, SortingStrategy.inMemory());
      return new HunspellLexicon(name, new Hunspell(words), language);
    } catch (RuntimeException e) {
      // Lucene reports many faults of a file with unchecked exceptions.
      throw new IOException(dic + " and " + aff + " are not a Hunspell dictionary: " + e, e);
    }
  }

  @Override
  public boolean contains(String word) {
    // Case depends on the language: Turkish KIZ is "kız", and KEDİ is "kedi".
    return speller.spell(word.replace('İ', 'i').toLowerCase(language));
  }

  @Override
  public String name() {
    return name;
  }

  /** Judges typed text as a game would, with this language's tiles if they are built in. */
  boolean accepts(String typed) {
    String set = language.getDisplayLanguage(Locale.ENGLISH).toLowerCase(Locale.ROOT);
    TileSet tiles = TileSet.names().contains(set) ? TileSet.named(set) : TileSet.english();
    return tiles.alphabet().tryWord(typed).map(word -> contains(word.toString())).orElse(false);
  }

  /** Takes a {@code .dic} file, its {@code .aff} file, and some words to judge. */
  public static void main(String[] args) {
    if (args.length < 3) {
      System.err.println("usage: HunspellLexicon FILE.dic FILE.aff WORD...");
      System.exit(2);
    }
    try {
      HunspellLexicon lexicon = read("hunspell", Path.of(args[0]), Path.of(args[1]));
      for (String text : List.of(args).subList(2, args.length)) {
        System.out.println(text + (lexicon.accepts(text) ? " is a word" : " is not a word"));
      }
    } catch (NoSuchFileException e) {
      System.err.println("there is no file " + e.getFile());
      System.exit(1);
    } catch (IOException | ParseException e) {
      System.err.println("cannot read the dictionary: " + e.getMessage());
      System.exit(1);
    }
  }
}
