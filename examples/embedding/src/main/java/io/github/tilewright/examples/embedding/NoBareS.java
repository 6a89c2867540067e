package io.github.tilewright.examples.embedding;

import io.github.tilewright.core.Seat;
import io.github.tilewright.core.Validator;
import io.github.tilewright.core.Violation;
import io.github.tilewright.core.inkwell.Inkwell;
import io.github.tilewright.core.inkwell.InkwellProposal;
import io.github.tilewright.core.inkwell.InkwellState;
import io.github.tilewright.dictionary.Word;
import java.util.List;

/**
 * A house rule with a code of its own: no word is stolen by just putting an S on its end. RATE may
 * become STARE, but not RATES. The game drops such steals from its legal moves too.
 */
public final class NoBareS implements Validator<InkwellProposal> {
  public static final String CODE = "bare-s";

  @Override
  public List<Violation> check(InkwellProposal move) {
    if (!move.isSteal()) {
      return List.of();
    }
    Word before = move.stolen().orElseThrow().word();
    Word after = move.word().orElseThrow();
    if (!after.toString().equals(before + "S")) {
      return List.of();
    }
    return List.of(Violation.of(CODE, after + " only adds an S to " + before).with("word", before));
  }

  public static void main(String[] args) {
    Inkwell house = Inkwell.builder().validator("no-bare-s", new NoBareS()).build();
    Seat me = Seat.of(1);
    for (Inkwell rules : List.of(Inkwell.standard(), house)) {
      InkwellState game = rules.position(2).rack(me, "S").word(Seat.of(2), "RATE").build();
      System.out.println("With the validators " + rules.validatorNames() + ":");
      System.out.println("  " + game.legalMoves().stream().map(game.view()::formatMove).toList());
      System.out.println("  " + game.attempt(game.parseMove(me, "steal RATE RATES")));
    }
  }
}
