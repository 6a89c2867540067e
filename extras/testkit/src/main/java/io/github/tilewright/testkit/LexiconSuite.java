package io.github.tilewright.testkit;

import io.github.tilewright.dictionary.Alphabet;
import io.github.tilewright.dictionary.Letter;
import io.github.tilewright.dictionary.Letters;
import io.github.tilewright.dictionary.Lexicon;
import io.github.tilewright.dictionary.SearchableLexicon;
import io.github.tilewright.dictionary.Word;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.Provide;

/**
 * What must hold for a lexicon. It has a name of its own and the words that you say it has, and
 * always gives the same answer from any thread. If it is a {@link SearchableLexicon}, each search
 * finds those words, in order, and nothing that the lexicon lacks.
 */
@PropertyDefaults(tries = 50)
public abstract class LexiconSuite {
  /** For the test class that extends this one. */
  protected LexiconSuite() {}

  /** The lexicon to test. It is asked for often, so keep one that is slow to open in a field. */
  protected abstract Lexicon lexicon();

  /** Some of its words, such as a dozen. Include any that have accents or unusual letters. */
  protected abstract List<String> words();

  /** The letters of its words: by default its own if it can be searched, and else the English. */
  protected Alphabet alphabet() {
    return lexicon() instanceof SearchableLexicon list ? list.alphabet() : Alphabet.english();
  }

  @Provide
  final Arbitrary<Word> knownWords() {
    return Arbitraries.of(words()).map(alphabet()::word);
  }

  @Example
  final void itHasANameOfItsOwn() {
    String name = lexicon().name();
    Optional<String> fingerprint = lexicon().fingerprint();
    Expect.that(
        fingerprint.isPresent() || !name.equals("custom"),
        "The lexicon needs a name or a fingerprint, or records cannot tell it from any other. Use"
            + " Lexicon.named, or override name.");
    Expect.that(
        !name.isBlank() && fingerprint.orElse("none").matches("\\S+"),
        "The name must not be blank, and a fingerprint must be one word: \"%s\", %s.",
        name,
        fingerprint);
  }

  @Example
  final void itHasItsWordsBeforeAndAfterItIsPrepared() {
    Lexicon lexicon = lexicon();
    Expect.that(!words().isEmpty(), "The method words must give some of the lexicon's words.");
    for (int round = 0; round < 2; round++) {
      for (String text : words()) {
        String asked = alphabet().word(text).toString();
        Expect.that(
            lexicon.contains(asked),
            "The lexicon lacks %s, which games ask for as %s.",
            text,
            asked);
      }
      lexicon.prepare();
    }
  }

  @Property(seed = "1")
  final void itAlwaysGivesTheSameAnswer(@ForAll("knownWords") Word word, @ForAll Random random) {
    Lexicon lexicon = lexicon();
    Expect.steadyAnswers(
        "lexicon", neighbours(word, random), asked -> lexicon.contains(asked.toString()));
  }

  @Property(seed = "2")
  final void everySearchFindsItsWordsAndNoOthers(
      @ForAll("knownWords") Word known, @ForAll Random random) {
    if (lexicon() instanceof SearchableLexicon lexicon) {
      for (Word word : neighbours(known, random)) {
        checkSearches(lexicon, word);
      }
    }
  }

  private static void checkSearches(SearchableLexicon lexicon, Word word) {
    String text = word.toString();
    boolean isWord = lexicon.contains(text);
    Expect.equal(isWord, lexicon.contains(word), "The two methods contains differ on %s.", word);
    StringBuilder prefix = new StringBuilder();
    for (int i = 0; isWord && i < word.length(); i++) {
      Expect.that(
          lexicon.hasPrefix(prefix.append(word.letterAt(i).text()).toString()),
          "The method hasPrefix is false for %s, which hides %s from every search.",
          prefix,
          word);
    }
    Letters letters = word.letters();
    Letter last = word.letterAt(word.length() - 1);
    String pattern = text.substring(0, text.length() - last.text().length()) + "?";
    checkFound(lexicon, word, "anagramsOf", lexicon.anagramsOf(letters));
    checkFound(lexicon, word, "matching", lexicon.matching(pattern));
    checkFound(lexicon, word, "startingWith", lexicon.startingWith(text).limit(20).toList());
    if (word.length() > 1 && word.length() <= 7) { // A longer rack makes too many words.
      checkFound(lexicon, word, "using", lexicon.using(letters).words());
      checkFound(lexicon, word, "using a blank", lexicon.using(letters.minus(last), 1).words());
    }
  }

  private static void checkFound(Lexicon lexicon, Word word, String search, List<Word> found) {
    Expect.that(
        found.contains(word) == lexicon.contains(word.toString()),
        "The search %s and the method contains differ on %s.",
        search,
        word);
    Expect.equal(
        found.stream().sorted().distinct().toList(),
        found,
        "The search %s must answer in alphabet order, with no repeats.",
        search);
    for (Word other : found) {
      Expect.that(
          lexicon.contains(other.toString()),
          "The search %s finds %s, which the lexicon lacks.",
          search,
          other);
    }
  }

  /** A word, and some that are a letter away from it and may or may not be words. */
  private List<Word> neighbours(Word word, Random random) {
    String text = word.toString();
    String letter = RandomPlay.pick(random, alphabet().letters()).text();
    String shorter =
        text.substring(0, text.length() - word.letterAt(word.length() - 1).text().length());
    List<Word> words = new ArrayList<>(List.of(word));
    for (String near : List.of(text + letter, letter + text, shorter, shorter + letter)) {
      alphabet().tryWord(near).ifPresent(words::add);
    }
    return words;
  }
}
