package io.github.tilewright.anagrams;

import io.github.tilewright.core.Move;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.Violation;
import io.github.tilewright.core.kit.GameRules;
import io.github.tilewright.core.kit.State;
import io.github.tilewright.dictionary.Alphabet;
import io.github.tilewright.dictionary.WordList;
import java.util.List;

/** Small games, set up from the lines of a record. */
final class Games {
  static final Seat ONE = Seat.of(1);
  static final Seat TWO = Seat.of(2);
  static final Seat THREE = Seat.of(3);

  static final WordList WORDS =
      WordList.of(
          Alphabet.english(),
          List.of(
              ("act at cart cat cats crated crediting dog god mean meant nags red redact"
                      + " redacts scat tic traced decorating")
                  .split(" ")));

  private Games() {}

  static GameRules.Builder<AnagramsView> builder() {
    return Anagrams.builder().lexicon(WORDS);
  }

  /** A game for three, from lines that are set apart by semicolons. */
  static State<AnagramsView> game(String lines) {
    GameRules.Builder<AnagramsView> builder = builder();
    for (String line : lines.split("; ")) {
      if (line.startsWith("rule ")) {
        builder.houseRule(line.split(" ")[1], line.split(" ")[2]);
      }
    }
    return game(builder.build(), lines);
  }

  static State<AnagramsView> game(GameRules<AnagramsView> rules, String lines) {
    return rules.restore("tilewright 1\ngame anagrams\nplayers 3\n" + lines.replace("; ", "\n"));
  }

  /** Reads a move as a record has it: {@code 2 write CAT}. */
  static Move move(State<AnagramsView> game, String line) {
    return game.parseMove(Seat.of(line.charAt(0) - '0'), line.substring(2));
  }

  static State<AnagramsView> after(State<AnagramsView> start, String... moves) {
    State<AnagramsView> game = start;
    for (String line : moves) {
      game = game.play(move(game, line));
    }
    return game;
  }

  static List<String> codes(List<Violation> violations) {
    return violations.stream().map(Violation::code).toList();
  }

  static List<String> listed(State<AnagramsView> game, Seat seat) {
    return game.view().movesFor(seat).stream().map(game.view()::formatMove).toList();
  }
}
