package io.github.tilewright.examples.embedding;

import io.github.tilewright.anagrams.AnagramsView;
import io.github.tilewright.core.Outcome;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.Shuffle;
import io.github.tilewright.core.kit.GameRules;
import io.github.tilewright.core.kit.State;
import io.github.tilewright.dictionary.Lexicon;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;

/** A game of Anagrams on common words, in which each word is worth its length squared. */
public final class Anagrams {
  private static final List<String> NAMES = List.of("Ada", "Bob");

  private Anagrams() {}

  /** Plays a game in which one player, by chance the quicker, makes the first move they see. */
  public static AnagramsView play(long seed, Consumer<String> commentary) {
    GameRules<AnagramsView> rules =
        io.github.tilewright.anagrams.Anagrams.builder()
            .lexicon(Lexicon.load("english-common-1"))
            .scorer("squares", HouseScoring.SQUARES)
            .build();
    State<AnagramsView> game = rules.deal(NAMES.size(), Shuffle.seeded(seed));
    Random luck = new Random(seed);
    while (!game.isOver()) {
      Seat quicker = game.waitingOn().get(luck.nextInt(game.waitingOn().size()));
      var moves = game.view().movesFor(quicker);
      if (!moves.isEmpty()) {
        Outcome<? extends State<AnagramsView>> outcome = game.attempt(moves.get(0));
        outcome.events().forEach(event -> commentary.accept(event.describe(Anagrams::nameOf)));
        game = outcome.state();
      }
    }
    return game.view();
  }

  private static String nameOf(Seat seat) {
    return NAMES.get(seat.number() - 1);
  }

  public static void main(String[] args) {
    AnagramsView end = play(new Random().nextLong(), System.out::println);
    end.seats().forEach(seat -> System.out.println(nameOf(seat) + " " + end.score(seat).total()));
  }
}
