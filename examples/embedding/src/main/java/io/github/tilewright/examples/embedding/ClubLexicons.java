package io.github.tilewright.examples.embedding;

import io.github.tilewright.core.inkwell.Inkwell;
import io.github.tilewright.core.record.GameRecord;
import io.github.tilewright.dictionary.Alphabet;
import io.github.tilewright.dictionary.Lexicon;
import io.github.tilewright.dictionary.LexiconProvider;
import io.github.tilewright.dictionary.WordList;
import java.util.List;
import java.util.Set;

/**
 * Installs a club's word list under a name, so that {@link Lexicon#load} and every record that
 * names it can find it. This class is listed in {@code
 * META-INF/services/io.github.tilewright.dictionary.LexiconProvider}.
 */
public final class ClubLexicons implements LexiconProvider {
  // Records hold the name, so a list with other words takes the next number.
  private static final String NAME = "club-1";

  /** Built on first use and only once, although a provider is made afresh for each request. */
  private static final class Holder {
    static final WordList WORDS =
        WordList.load("english-family-1")
            .plus(WordList.of(Alphabet.english(), List.of("tilewright", "tilewrights")))
            .withName(NAME);
  }

  @Override
  public Set<String> names() {
    return Set.of(NAME);
  }

  @Override
  public Lexicon load(String name) {
    return Holder.WORDS;
  }

  public static void main(String[] args) {
    Inkwell rules = Inkwell.builder().lexicon(Lexicon.load(NAME)).build();
    String saved = GameRecord.of(rules.deal(2)).toText();
    System.out.print(saved);
    Lexicon found = GameRecord.parse(saved).state().rules().lexicon();
    System.out.println("Read back, TILEWRIGHT is a word: " + found.contains("TILEWRIGHT"));
  }
}
