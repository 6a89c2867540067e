package io.github.tilewright.examples.playthroughs;

import io.github.tilewright.core.Move;
import io.github.tilewright.core.Rules;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.Validator;
import io.github.tilewright.core.View;
import io.github.tilewright.core.crossword.Cell;
import io.github.tilewright.core.crossword.Crossword;
import io.github.tilewright.core.inkwell.InkwellMove;
import io.github.tilewright.core.taketwo.Ending;
import io.github.tilewright.core.taketwo.Phase;
import io.github.tilewright.core.taketwo.TakeTwo;
import io.github.tilewright.core.taketwo.TakeTwoMove;
import io.github.tilewright.core.taketwo.TakeTwoProposal;
import io.github.tilewright.core.taketwo.TakeTwoView;
import io.github.tilewright.dictionary.Letter;
import io.github.tilewright.scoring.Tile;
import java.util.List;

/** Plays Take Two at random, with grids that hold some words and some nonsense. */
@SuppressWarnings("deprecation") // It calls what a program written for 1.1.0 calls.
final class TakeTwoDriver implements Driver {
  private static final Validator<TakeTwoProposal> FUSSY =
      proposal ->
          Driver.refuseSometimes(
              proposal.seat(),
              proposal.isLay(),
              proposal.isCall(),
              proposal.grid(),
              proposal.view().draws());

  private final Dice dice;
  private final Transcript out;

  TakeTwoDriver(Dice dice, Transcript out) {
    this.dice = dice;
    this.out = out;
  }

  @Override
  public Rules.Builder builder() {
    return dice.oneIn(3) ? TakeTwo.builder().validator("fussy", FUSSY) : TakeTwo.builder();
  }

  @Override
  public List<String> houseRules() {
    return List.of(
        "deal 2 3 7 12",
        "draw 1 3 6 10",
        "min-word 2 3 4",
        "check-words at-end on-call on-call",
        "keep choose best best",
        "dump no 2 3",
        "win score first-out first-out");
  }

  @Override
  public Move sensibleMove(View anyView, Seat seat) {
    TakeTwoView view = (TakeTwoView) anyView;
    if (view.phase() == Phase.DEALT) {
      return TakeTwoMove.ready(seat);
    }
    if (view.phase() == Phase.SETTLING) {
      return TakeTwoMove.keep(seat, anyCell(dice.pick(view.ending(seat).get().pieces())));
    }
    if (!view.unplaced(seat).isEmpty() && dice.oneIn(10)) {
      return view.parseMove(seat, "dump " + dice.pick(view.unplaced(seat)));
    }
    if (!view.unplaced(seat).isEmpty() && !dice.oneIn(4)) {
      return TakeTwoMove.lay(seat, grown(view, view.grid(seat), view.unplaced(seat)));
    }
    if (view.unplaced(seat).isEmpty() && !dice.oneIn(3)) {
      return dice.oneIn(2) ? TakeTwoMove.call(seat) : TakeTwoMove.call(seat, view.draws());
    }
    return dice.oneIn(2) ? TakeTwoMove.stuck(seat) : TakeTwoMove.stuck(seat, view.draws());
  }

  /** Puts each tile where it makes no bad word, if a few tries find such a cell. */
  private Crossword grown(TakeTwoView view, Crossword start, List<Tile> tiles) {
    Crossword grid = start;
    for (Tile tile : tiles) {
      Tile faceUp = tile.isBlank() ? Tile.blankAs(anyLetter(view)) : tile;
      int badRuns = grid.invalidRuns(view.rules().lexicon()).size();
      Crossword tried = grid;
      for (int tries = 0; tries < 8; tries++) {
        tried = grid.place(freeCell(grid), faceUp);
        if (tried.invalidRuns(view.rules().lexicon()).size() <= badRuns) {
          break;
        }
      }
      grid = tried;
    }
    return grid;
  }

  /** A free cell, nearly always beside a tile. */
  private Cell freeCell(Crossword grid) {
    Cell cell = dice.oneIn(60) ? anyCell(grid).plus(3, dice.between(-40, 40)) : anyCell(grid);
    int step = dice.oneIn(3) ? -1 : 1;
    boolean across = dice.oneIn(2);
    while (grid.at(cell).isPresent()) {
      cell = across ? cell.plus(0, step) : cell.plus(step, 0);
    }
    return cell;
  }

  private Cell anyCell(Crossword grid) {
    return grid.isEmpty() ? new Cell(0, 0) : dice.pick(List.copyOf(grid.tiles().keySet()));
  }

  private Letter anyLetter(TakeTwoView view) {
    return dice.pick(view.rules().tiles().alphabet().letters());
  }

  @Override
  public Move wildMove(View anyView, Seat seat) {
    TakeTwoView view = (TakeTwoView) anyView;
    Crossword grid = view.grid(view.seats().contains(seat) ? seat : Seat.of(1));
    if (view.phase() == Phase.SETTLING && dice.oneIn(2)) {
      return TakeTwoMove.keep(dice.pick(view.seats()), anyCell(grid));
    }
    int draws = view.draws() - dice.between(0, 1);
    return switch (dice.between(1, 10)) {
      case 1 -> TakeTwoMove.ready(seat);
      case 2 -> TakeTwoMove.lay(seat, grid.place(freeCell(grid), Tile.of(anyLetter(view))));
      case 3 -> TakeTwoMove.lay(seat, grid.shift(dice.between(-10_003, -9_990), 0));
      case 4 -> TakeTwoMove.lay(seat, grid.lift(anyCell(grid)).transpose());
      case 5 -> TakeTwoMove.lay(seat, Crossword.parse(dice.pick("-", "CAT/..O/..?P", "A")));
      case 6 -> TakeTwoMove.call(seat, draws);
      case 7 -> TakeTwoMove.stuck(seat, draws);
      case 8 -> TakeTwoMove.keep(seat, anyCell(grid));
      case 9 -> TakeTwoMove.keep(seat, new Cell(dice.between(9_999, 10_002), 0));
      default -> TakeTwoMove.call(seat);
    };
  }

  @Override
  public Move otherGamesMove(Seat seat) {
    return InkwellMove.pass(seat);
  }

  @Override
  public void describe(View anyView) {
    TakeTwoView view = (TakeTwoView) anyView;
    Seat seat = dice.pick(view.seats());
    out.print("phase", view.phase(), view.draws(), view.unseen());
    out.print("player", seat, view.isReady(seat), view.isStuck(seat), view.unplaced(seat));
    out.print("hand", view.hand(seat), view.grid(seat), view.ending(seat).isPresent());
    Ending ending =
        view.ending(seat).orElseGet(() -> view.rules().appraise(view.hand(seat), view.grid(seat)));
    out.print("ending", ending, ending.removedWords(), ending.lifted(), ending.counted());
    ending.pieces().forEach(piece -> out.print("piece", piece, ending.scoreKeeping(piece)));
  }
}
