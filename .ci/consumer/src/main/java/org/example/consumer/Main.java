package org.example.consumer;

import io.github.tilewright.core.GameState;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.Shuffle;
import io.github.tilewright.core.inkwell.Inkwell;
import io.github.tilewright.core.inkwell.InkwellMove;
import io.github.tilewright.core.inkwell.InkwellState;
import io.github.tilewright.core.record.GameRecord;
import io.github.tilewright.core.taketwo.TakeTwo;
import io.github.tilewright.dictionary.Lexicon;
import java.util.List;

/** Plays both games to the end. The argument is {@code bundled}, or {@code own} for no English. */
public final class Main {
  private static final Seat ME = Seat.of(1);

  public static void main(String[] args) {
    if (args[0].equals("bundled")) {
      playInkwell(Inkwell.standard());
      playTakeTwo(TakeTwo.standard());
      check(Lexicon.load("english-family-1").contains("KITTEN"), "the other lists are there");
    } else {
      checkThatEnglishIsMissing();
    }
    Lexicon own = Lexicon.load("own-1");
    playInkwell(Inkwell.builder().lexicon(own).build());
    playTakeTwo(TakeTwo.builder().lexicon(own).build());
  }

  private static void playInkwell(Inkwell rules) {
    InkwellState puzzle = rules.position(2).rack(ME, "W").word(Seat.of(2), "RATE").build();
    check(puzzle.play(InkwellMove.steal(ME, 0, "water")).score(ME).total() == 13, "WATER is 13");

    GameRecord<InkwellState> game = GameRecord.of(rules.deal(2, Shuffle.seeded(1)));
    while (!game.state().isOver()) {
      List<InkwellMove> moves = game.state().legalMoves();
      game = game.play(moves.get(moves.size() - 1));
    }
    report(game);
  }

  private static void playTakeTwo(TakeTwo rules) {
    GameRecord<GameState> game =
        GameRecord.of(rules.deal(1, Shuffle.exactly(rules.tiles().parse("CATODS"))));
    for (String move : List.of("ready", "lay CAT/O/D", "call", "lay CATS/O/D", "call")) {
      game = game.play(game.state().parseMove(ME, move));
    }
    check(game.state().score(ME).total() == 12, "CATS and COD are 12");
    report(game);
  }

  private static void report(GameRecord<?> game) {
    GameState end = game.state();
    check(end.isOver(), "the game ends");
    check(GameRecord.parse(game.toText()).state().equals(end), "its record replays");
    System.out.printf(
        "%s on %s: %d moves, and seat 1 scores %d%n",
        end.rules().game(), end.rules().lexicon().name(), game.size(), end.score(ME).total());
  }

  private static void checkThatEnglishIsMissing() {
    try {
      Inkwell.standard();
    } catch (IllegalArgumentException expected) {
      check(expected.getMessage().contains("own-1"), "the refusal lists the installed lexicons");
      return;
    }
    check(false, "the English lists are excluded");
  }

  private static void check(boolean holds, String claim) {
    if (!holds) {
      throw new AssertionError("it is not true that " + claim);
    }
  }
}
