package io.github.tilewright.core.steal;

import static io.github.tilewright.core.testing.Games.ONE;
import static io.github.tilewright.core.testing.Games.TWO;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.tilewright.core.Shuffle;
import io.github.tilewright.core.inkwell.Inkwell;
import io.github.tilewright.core.inkwell.InkwellMove;
import io.github.tilewright.core.inkwell.InkwellState;
import io.github.tilewright.core.inkwell.PageWord;
import io.github.tilewright.dictionary.Letters;
import io.github.tilewright.dictionary.Word;
import io.github.tilewright.scoring.TileSet;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** The steals that {@link StealProperties} are checked on. Each new word is in the lexicon. */
final class Attempts {
  private static final int GAMES = 3;

  private Attempts() {}

  /** One steal from a rival, in the standard game. */
  static Attempt of(String old, String rack, String word) {
    InkwellState game =
        Inkwell.standard().position(2).rack(ONE, rack).word(TWO, old).inkwell("E").build();
    return Attempt.of(game, game.view().page().get(0), word);
  }

  /**
   * Every old word of 2 or 3 letters, rack of up to 2 and new word of up to 4. A steal that is
   * accepted is also tried on one's own word.
   */
  static List<Attempt> withThreeLetters() {
    Inkwell rules =
        Inkwell.builder()
            .tiles(TileSet.of("abc", "A:9:1 B:9:1 C:9:1"))
            .lexicon(word -> true)
            .minWord(2)
            .freePass(true)
            .build();
    List<String> newWords = texts(1, 4);
    List<Attempt> attempts = new ArrayList<>();
    for (String old : texts(2, 3)) {
      for (String rack : List.of("", "A", "B", "C", "AA", "AB", "AC", "BB", "BC", "CC")) {
        InkwellState rivals = rules.position(2).rack(ONE, rack).word(TWO, old).build();
        InkwellState own = rules.position(2).rack(ONE, rack).word(ONE, old).build();
        for (String word : newWords) {
          Attempt attempt = Attempt.of(rivals, rivals.view().page().get(0), word);
          attempts.add(attempt);
          if (attempt.accepted()) {
            attempts.add(Attempt.of(own, own.view().page().get(0), word));
          }
        }
      }
    }
    return attempts;
  }

  private static List<String> texts(int shortest, int longest) {
    List<String> texts = new ArrayList<>(List.of(""));
    for (int i = 0; texts.get(i).length() < longest; i++) {
      texts.addAll(List.of(texts.get(i) + "A", texts.get(i) + "B", texts.get(i) + "C"));
    }
    return texts.stream().filter(text -> text.length() >= shortest).toList();
  }

  /** At each turn of some random games, one word of the page is tried against its near misses. */
  static List<Attempt> inWholeGames() {
    List<Attempt> attempts = new ArrayList<>();
    for (int seed = 0; seed < GAMES; seed++) {
      Random random = new Random(seed);
      InkwellState game = Inkwell.standard().deal(2 + seed % 2, Shuffle.seeded(seed));
      while (!game.isOver()) {
        List<PageWord> page = game.view().page();
        if (!page.isEmpty()) {
          tryToSteal(game, page.get(random.nextInt(page.size())), attempts);
        }
        List<InkwellMove> moves = game.legalMoves();
        game = game.play(moves.get(random.nextInt(moves.size())));
      }
    }
    return attempts;
  }

  /** The words tried are made of the old word, the rack, and an S that the rack may lack. */
  private static void tryToSteal(InkwellState game, PageWord old, List<Attempt> attempts) {
    Letters letters = game.view().rack(game.turn()).plus(old.word().letters());
    letters = letters.plus(letters.alphabet().letter("S"));
    for (Word word : game.rules().searchableLexicon().using(letters).words()) {
      if (word.length() >= old.word().length()) {
        attempts.add(Attempt.of(game, old, word.toString()));
      }
    }
  }

  static void assertEveryCaseIsMet(List<Attempt> attempts) {
    assertThat(attempts.stream().map(attempt -> String.join(" ", attempt.reasons())).distinct())
        .contains("", "drops-letters", "not-longer", "letters-missing")
        .contains("drops-letters not-longer letters-missing");
    assertThat(attempts.stream().filter(Attempt::accepted))
        .anyMatch(steal -> steal.ownWord())
        .anyMatch(steal -> !steal.ownWord())
        .anyMatch(steal -> steal.paid().length() > 1)
        .anyMatch(steal -> !steal.word().contains(steal.old()));
  }
}
