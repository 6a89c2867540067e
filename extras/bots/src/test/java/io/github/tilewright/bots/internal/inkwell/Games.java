package io.github.tilewright.bots.internal.inkwell;

import io.github.tilewright.bots.Bot;
import io.github.tilewright.bots.BotOptions;
import io.github.tilewright.bots.Bots;
import io.github.tilewright.bots.Level;
import io.github.tilewright.bots.Vocabulary;
import io.github.tilewright.bots.internal.KnownWords;
import io.github.tilewright.bots.internal.Selection;
import io.github.tilewright.core.Bonus;
import io.github.tilewright.core.HouseRule;
import io.github.tilewright.core.Move;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.Shuffle;
import io.github.tilewright.core.Validator;
import io.github.tilewright.core.inkwell.Inkwell;
import io.github.tilewright.core.inkwell.InkwellMove;
import io.github.tilewright.core.inkwell.InkwellProposal;
import io.github.tilewright.core.inkwell.InkwellState;
import io.github.tilewright.core.inkwell.InkwellView;
import io.github.tilewright.dictionary.Alphabet;
import io.github.tilewright.dictionary.WordList;
import io.github.tilewright.scoring.Score;
import io.github.tilewright.scoring.Scorer;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** Rules and positions for the tests, and slow, plain reckonings on the real game. */
public final class Games {
  public static final Seat ONE = Seat.of(1);
  public static final Seat TWO = Seat.of(2);
  public static final Inkwell STANDARD = Inkwell.standard();

  /** A small lexicon that is all known, so that a bot's moves are exactly the legal ones. */
  public static final WordList SMALL =
      (WordList) new KnownWords(STANDARD, Selection.beginner(STANDARD)).words();

  public static final Vocabulary ALL_OF_SMALL = Vocabulary.of(SMALL);

  public static final Validator<InkwellProposal> NO_BARE_S =
      Validator.refusing(
          "bare-s",
          "An S alone is no steal",
          p -> p.isSteal() && p.letters().toString().equals("S"));

  /** It depends on the table, and filters takes too. */
  private static final Validator<InkwellProposal> NO_HOARDING =
      Validator.refusing(
          "hoarding",
          "The rack has that letter",
          p -> p.isTake() && p.view().rack(p.seat()).containsAll(p.letters()));

  /** It tells anagrams apart, makes some words a loss, and prices leftovers unevenly. */
  private static final Scorer ODD_SCORER =
      Scorer.inkwell()
          .plus(Scorer.perWord("initial", word -> word.word().letterAt(0).index() % 7 * 3 - 10))
          .plus(Scorer.perLeftover("value", (tile, set) -> -set.value(tile)));

  /** It depends on the other players' words too. */
  public static final Bonus.For<InkwellView> MOST_WORDS =
      (view, seat) ->
          2 * view.page().stream().filter(word -> word.owner().equals(seat)).count()
                  > view.page().size()
              ? List.of(new Score.Item("most words", 15))
              : List.of();

  private Games() {}

  /** A random mix of house rules and plug-ins, on the small lexicon. */
  public static Inkwell houseRules(Random random) {
    Inkwell.Builder rules =
        Inkwell.builder()
            .lexicon(SMALL)
            .rackSize(4 + random.nextInt(5))
            .inkwellSize(1 + random.nextInt(10))
            .minWord(2 + random.nextInt(3));
    // The choices come from the game, so that a house rule added to it is tested too.
    for (HouseRule rule : Inkwell.GAME.houseRules()) {
      if (rule.choices().size() > 1 && random.nextInt(3) == 0) {
        rules.houseRule(
            rule.name(), rule.choices().get(1 + random.nextInt(rule.choices().size() - 1)));
      }
    }
    if (random.nextInt(4) == 0) {
      rules.maxWord(5);
    }
    if (random.nextInt(3) == 0) {
      rules.scorer("odd", ODD_SCORER);
    }
    if (random.nextInt(4) == 0) {
      rules.validator("no-bare-s", NO_BARE_S).validator("no-hoarding", NO_HOARDING);
    }
    if (random.nextInt(4) == 0) {
      rules.bonus("most-words", MOST_WORDS);
    }
    return rules.build();
  }

  /** A deal from part of the set, for a short game. */
  public static InkwellState shortDeal(Inkwell rules, int players, int tiles, long seed) {
    return rules.deal(players, all -> Shuffle.seeded(seed).arrange(all).subList(0, tiles));
  }

  /** A move at random, though a take more often than not, and a pass only for want of another. */
  public static InkwellState playAtRandom(InkwellState game, Random random) {
    List<InkwellMove> moves = new ArrayList<>(game.legalMoves());
    if (moves.size() > 1) {
      moves.removeIf(InkwellMove.Pass.class::isInstance);
    }
    if (moves.get(0) instanceof InkwellMove.Take && random.nextInt(4) > 0) {
      moves.removeIf(move -> !(move instanceof InkwellMove.Take));
    }
    return game.play(moves.get(random.nextInt(moves.size())));
  }

  public static int lead(InkwellView view, Seat seat) {
    return view.score(seat).total()
        - view.seats().stream()
            .filter(other -> !other.equals(seat) && !view.hasResigned(other))
            .mapToInt(other -> view.score(other).total())
            .max()
            .orElse(0);
  }

  public static Bot bot(Inkwell rules, Level level, Vocabulary vocabulary) {
    return Bots.of(rules, level, steps(60).withVocabulary(vocabulary));
  }

  public static BotOptions steps(long steps) {
    return BotOptions.defaults().withSteps(steps).withSeed(1);
  }

  /** What a bot of some level, which knows every word, would play. */
  public static Move choice(Level level, InkwellState game) {
    return choice(bot(game.rules(), level, Vocabulary.FULL), game);
  }

  public static Move choice(Bot bot, InkwellState game) {
    return bot.choose(game.view(), game.turn()).orElseThrow();
  }

  /** Plays to the end, with the bots taking the seats in rotation. An illegal move throws. */
  public static InkwellState playOut(InkwellState start, Bot... bots) {
    InkwellState game = start;
    while (!game.view().isOver()) {
      game = game.play(choice(bots[(game.turn().number() - 1) % bots.length], game));
    }
    return game;
  }

  public static Inkwell.Builder withWords(String... words) {
    return Inkwell.builder().lexicon(WordList.of(Alphabet.english(), List.of(words)));
  }
}
