package io.github.tilewright.core.kit;

import static io.github.tilewright.core.testing.Games.ONE;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.tilewright.core.Seat;
import io.github.tilewright.core.View;
import io.github.tilewright.core.Violation;
import io.github.tilewright.dictionary.Alphabet;
import io.github.tilewright.dictionary.Lexicon;
import io.github.tilewright.dictionary.SearchableLexicon;
import io.github.tilewright.dictionary.Word;
import io.github.tilewright.dictionary.WordList;
import io.github.tilewright.scoring.Score;
import io.github.tilewright.scoring.Tile;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.BiPredicate;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The kit finds a move's words from what a game with no board looks up. */
class LookUpsTest {
  private static final WordList LIST =
      WordList.of(Alphabet.english(), List.of("act", "as", "cat", "dog")).withName("pets");

  /** A move names some words. The last goes on the table, and the others come off it. */
  private static class Swap extends Toy {
    BiPredicate<GameRules<?>, List<String>> isLegal =
        (rules, words) -> words.stream().allMatch(rules.lexicon()::contains);
    Lexicon lexicon = LIST;
    boolean scores;

    List<String> wordsOf(String onTable, String move) {
      String text = "tilewright 1\ngame toy\nplayers 1\nsaid " + onTable;
      View view = builder().lexicon(lexicon).build().restore(text).view();
      return view.wordsWrittenBy(new Say(ONE, move)).stream().map(Word::toString).toList();
    }

    @Override
    String say(Say move, Dealer dealer) {
      return move.text().substring(move.text().lastIndexOf(' ') + 1);
    }

    @Override
    protected Table view(Contents<List<String>> contents) {
      return new Table(contents) {
        @Override
        protected List<Violation> reasonsAgainst(Say move) {
          List<String> words = List.of(move.text().toUpperCase(Locale.ROOT).split(" "));
          return isLegal.test(rules(), words) ? List.of() : List.of(Violations.notWords(words));
        }

        @Override
        protected List<String> play(Say move, Dealer dealer) {
          List<String> table = new ArrayList<>(facts());
          table.removeAll(List.of(move.text().split(" ")));
          table.add(say(move, dealer));
          return List.copyOf(table);
        }

        @Override
        protected Score baseScore(Seat seat) {
          return Score.of(
              facts().stream()
                  .filter(word -> scores)
                  .map(word -> Score.Line.ofWord(word.toUpperCase(Locale.ROOT), List.of()))
                  .toList());
        }

        @Override
        public List<Tile> tilesOnTable() {
          return rules().tiles().parse(String.join("", facts()));
        }
      };
    }
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aGameThatStopsAtTheFirstRealWordWritesOnlyThat(boolean searchable) {
    Swap game = new Swap();
    game.lexicon = searchable ? LIST : LIST::contains;

    game.isLegal = (rules, words) -> words.stream().anyMatch(rules.lexicon()::contains);
    assertThat(game.wordsOf("E", "XYZ CAT DOG")).containsExactly("CAT");

    game.isLegal =
        (rules, words) -> words.stream().map(LIST.alphabet()::word).anyMatch(rules::isWord);
    assertThat(game.wordsOf("E", "XYZ CAT DOG")).containsExactly("CAT");
  }

  @Test
  void aGameMaySearchItsLexiconAndAskWhichItIs() {
    Swap game = new Swap();
    game.isLegal =
        (rules, words) -> {
          SearchableLexicon lexicon = rules.searchableLexicon();
          assertThat(lexicon.name()).isEqualTo("pets");
          assertThat(lexicon.fingerprint()).isEqualTo(LIST.fingerprint());
          assertThat(lexicon.hasPrefix("DO")).isTrue();
          assertThat(lexicon.hasPrefix("OD")).isFalse();
          return lexicon.contains(words.get(0));
        };

    assertThat(game.wordsOf("E", "CAT")).containsExactly("CAT");
  }

  @Test
  void aStolenWordIsNotWrittenButItsAnagramIs() {
    assertThat(new Swap().wordsOf("CAT", "CAT ACT")).containsExactly("ACT");
  }

  @Test
  void aStolenWordIsAlsoKnownByTheScoreThatItLoses() {
    Swap game = new Swap();
    game.scores = true;

    assertThat(game.wordsOf("cat", "cat act")).containsExactly("ACT");
  }

  @Test
  void aWordThatTheTableCouldNotSpellIsNew() {
    assertThat(new Swap().wordsOf("CAT", "DOG AS")).containsExactly("DOG", "AS");
  }

  @Test
  void aRefillIsNoProofThatAWordIsOld() {
    Swap refilled =
        new Swap() {
          @Override
          String say(Say move, Dealer dealer) {
            return "Z";
          }
        };

    assertThat(refilled.wordsOf("CAT", "ACT")).containsExactly("ACT");
  }
}
