package io.github.tilewright.examples.playthroughs;

import io.github.tilewright.core.Move;
import io.github.tilewright.core.Rules;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.Validator;
import io.github.tilewright.core.View;
import io.github.tilewright.core.inkwell.Inkwell;
import io.github.tilewright.core.inkwell.InkwellMove;
import io.github.tilewright.core.inkwell.InkwellProposal;
import io.github.tilewright.core.inkwell.InkwellView;
import io.github.tilewright.core.inkwell.PageWord;
import io.github.tilewright.core.taketwo.TakeTwoMove;
import io.github.tilewright.dictionary.Letter;
import java.util.List;

/** Plays Inkwell at random. */
@SuppressWarnings("deprecation") // It calls what a program written for 1.1.0 calls.
final class InkwellDriver implements Driver {
  private static final Validator<InkwellProposal> NO_BARE_S =
      Validator.refusing(
          "bare-s",
          "a steal must add more than an S",
          proposal -> proposal.isSteal() && proposal.letters().toString().equals("S"));

  private static final Validator<InkwellProposal> FUSSY =
      proposal ->
          Driver.refuseSometimes(
              proposal.seat(),
              proposal.isTake(),
              proposal.isWrite(),
              proposal.letters(),
              proposal.stolen(),
              proposal.word(),
              proposal.view().bagSize());

  private final Dice dice;
  private final Transcript out;

  InkwellDriver(Dice dice, Transcript out) {
    this.dice = dice;
    this.out = out;
  }

  @Override
  public Rules.Builder builder() {
    Inkwell.Builder builder = Inkwell.builder();
    if (dice.oneIn(4)) {
      builder.validator("no-bare-s", NO_BARE_S);
    }
    return dice.oneIn(4) ? builder.validator("fussy", FUSSY) : builder;
  }

  @Override
  public List<String> houseRules() {
    return List.of(
        "rack 2 3 4 5 8",
        "inkwell 1 3 6 12 20",
        "min-word 2 2 3 4 6",
        "max-word none 3 4 6",
        "pass forced free free",
        "own-flourish no yes yes",
        "steal any rearrange rearrange",
        "duplicates yes no no");
  }

  @Override
  public Move sensibleMove(View view, Seat seat) {
    List<InkwellMove> moves = ((InkwellView) view).legalMoves();
    List<InkwellMove> steals = moves.stream().filter(InkwellMove.Steal.class::isInstance).toList();
    return dice.pick(steals.isEmpty() || dice.oneIn(2) ? moves : steals);
  }

  @Override
  public Move wildMove(View anyView, Seat seat) {
    InkwellView view = (InkwellView) anyView;
    int wordId = dice.between(dice.oneIn(10) ? -1 : 0, view.page().size());
    String old = wordId >= 0 && wordId < view.page().size() ? "" + view.page().get(wordId) : "";
    return switch (dice.between(1, 8)) {
      case 1 -> InkwellMove.take(seat, letters(view, 1), dice.between(dice.oneIn(9) ? 0 : 1, 2));
      case 2 -> InkwellMove.write(seat, letters(view, dice.between(1, 8)));
      case 3 -> InkwellMove.write(seat, old.isEmpty() ? dice.pick("cat", "r4te", "", "at") : old);
      case 4 -> InkwellMove.steal(seat, wordId, old + letters(view, dice.between(0, 2)));
      case 5 -> InkwellMove.steal(seat, wordId, letters(view, dice.between(2, 7)));
      case 6 -> InkwellMove.steal(seat, wordId, dice.pick("water", "rates", "it's", "stone"));
      case 7 -> InkwellMove.steal(seat, wordId, old + "S");
      default -> InkwellMove.pass(seat);
    };
  }

  /** Letters that come mostly from the rack of the player to move. */
  private String letters(InkwellView view, int count) {
    List<Letter> rack = view.rack(view.turn()).toList();
    List<Letter> all = view.rules().tiles().alphabet().letters();
    StringBuilder letters = new StringBuilder();
    for (int i = 0; i < count; i++) {
      letters.append(dice.pick(rack.isEmpty() || dice.oneIn(3) ? all : rack));
    }
    return letters.toString();
  }

  @Override
  public Move otherGamesMove(Seat seat) {
    return TakeTwoMove.ready(seat);
  }

  @Override
  public void describe(View anyView) {
    InkwellView view = (InkwellView) anyView;
    out.print("inkwell", view.inkwell(), view.unseen(), view.turn(), view.isRoundQuiet());
    out.print("legal moves", view.legalMoves());
    Seat seat = dice.pick(view.seats());
    out.print("moves for", seat, view.rack(seat), view.movesFor(seat));
    if (!view.page().isEmpty()) {
      PageWord word = dice.pick(view.page());
      out.print("page word", word, word.id(), word.owner(), word.flourishes(), view.worth(word));
    }
  }
}
