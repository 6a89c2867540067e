package io.github.tilewright.examples.playthroughs;

import io.github.tilewright.anagrams.Anagrams;
import io.github.tilewright.anagrams.AnagramsView;
import io.github.tilewright.core.Game;
import io.github.tilewright.core.Move;
import io.github.tilewright.core.Rules;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.View;
import io.github.tilewright.core.inkwell.InkwellMove;
import io.github.tilewright.dictionary.Alphabet;
import io.github.tilewright.scoring.TileSet;
import java.util.ArrayList;
import java.util.List;

/** Plays Anagrams or Climb at random, from the moves that the game lists. */
final class ListedDriver implements Driver {
  private final Game game;
  private final Dice dice;
  private final Transcript out;

  ListedDriver(Game game, Dice dice, Transcript out) {
    this.game = game;
    this.dice = dice;
    this.out = out;
  }

  @Override
  public Rules.Builder builder() {
    return game.builder();
  }

  @Override
  public List<String> houseRules() {
    return isAnagrams()
        ? List.of("min-word 3 3 4", "steal rearrange any any", "merge 1 2 3")
        : List.of("rack 3 4 5 8");
  }

  @Override
  public Move sensibleMove(View view, Seat seat) {
    List<String> moves = new ArrayList<>();
    view.movesFor(seat).forEach(move -> moves.add(view.formatMove(move)));
    // In other alphabets than English, 1.1.0 listed the moves of Anagrams in the wrong order.
    if (isAnagrams() && !view.rules().tiles().alphabet().equals(TileSet.english().alphabet())) {
      moves.sort(null);
    }
    out.print("legal moves", seat, moves);
    return moves.isEmpty() ? wildMove(view, seat) : view.parseMove(seat, dice.pick(moves));
  }

  @Override
  public Move wildMove(View view, Seat seat) {
    String old = oldWord(view);
    List<String> texts =
        isAnagrams()
            ? List.of(
                "flip",
                "done",
                "write " + old,
                "write " + letters(view, 1, 5),
                "steal " + old + " " + old + letters(view, 0, 1),
                "steal " + old + " " + letters(view, 3, 6),
                "steal " + old + " " + oldWord(view) + " " + letters(view, 3, 8))
            : List.of("pass", "write " + letters(view, 1, 4));
    return view.parseMove(seat, dice.pick(texts));
  }

  private String oldWord(View view) {
    return view instanceof AnagramsView table && !table.words().isEmpty()
        ? dice.pick(table.words()).word().toString()
        : letters(view, 3, 3);
  }

  private String letters(View view, int fewest, int most) {
    Alphabet alphabet = view.rules().tiles().alphabet();
    StringBuilder letters = new StringBuilder();
    for (int left = dice.between(fewest, most); left > 0; left--) {
      letters.append(dice.pick(alphabet.letters()));
    }
    return letters.toString();
  }

  @Override
  public Move otherGamesMove(Seat seat) {
    return InkwellMove.pass(seat);
  }

  @Override
  public void describe(View view) {
    out.print("seen", view.toText());
  }

  private boolean isAnagrams() {
    return game.equals(Anagrams.GAME);
  }
}
