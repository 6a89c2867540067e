package io.github.tilewright.examples.cli.taketwo;

import io.github.tilewright.bots.Solver;
import io.github.tilewright.core.Move;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.Violation;
import io.github.tilewright.core.crossword.Cell;
import io.github.tilewright.core.crossword.Crossword;
import io.github.tilewright.core.taketwo.Phase;
import io.github.tilewright.core.taketwo.TakeTwoEvent;
import io.github.tilewright.core.taketwo.TakeTwoMove;
import io.github.tilewright.core.taketwo.TakeTwoView;
import io.github.tilewright.examples.cli.play.Dialogue;
import io.github.tilewright.examples.cli.play.Players;
import io.github.tilewright.examples.cli.play.Refusal;
import io.github.tilewright.examples.cli.play.Session;
import java.util.List;

/** Take Two at a keyboard, for one person, alone or against bots. */
final class TakeTwoDialogue extends Dialogue {
  private final Seat seat;
  private final Rivals rivals;

  TakeTwoDialogue(Session session) {
    super(session);
    seat = Players.people(session.record()).get(0);
    rivals = new Rivals(session, seat);
    session.mute(
        event ->
            event instanceof TakeTwoEvent.GridLaid
                || event instanceof TakeTwoEvent.Readied
                || (event instanceof TakeTwoEvent.TilesDrawn drawn && session.isBot(drawn.seat())));
  }

  private TakeTwoView view() {
    return (TakeTwoView) session.view();
  }

  private GridEditor editor() {
    return new GridEditor(view(), seat);
  }

  @Override
  protected String welcome() {
    return style.bold("Take Two.")
        + " Fit all your tiles into one crossword, then /call to draw more.\n"
        + "Type a word, its first cell as ROW,COL and a direction: cat 0,0 across."
        + (view().rules().dumpSize() > 0
            ? "\nTo trade a tile that will not fit for more, type /dump q."
            : "")
        + (view().rules().firstOut()
            ? "\nWhoever calls when the bag has run out wins, whatever the scores."
            : "")
        + rivals.introduction();
  }

  @Override
  protected String instructions() {
    return """
        At the end, runs that are not words (*) are removed, and one piece counts. It
        scores the letters of each of its words, less every tile outside it.
          cat 0,0 across          lay a word from row 0, column 0; a and d will do
          cat                     lay it where it fits
          s 0,3                   lay one tile; any that is in the way comes back
          ca?p 0,0 down           use a blank as P; one fills in for any missing tile
        """;
  }

  @Override
  protected List<Action> ownActions() {
    return List.of(
        Action.of("call", "\"Take two!\": all draw, or an empty bag ends the game", this::call),
        Action.of("stuck", "draw without finishing, once all are stuck", this::stuck),
        new Action("dump", "TILE", "trade a loose tile for more, under the rule dump", this::dump),
        new Action("lift", "CELL|WORD...", "take tiles back", what -> lay(editor().lift(what))),
        new Action(
            "move",
            "CELL CELL",
            "move the piece on one cell to the other",
            cells -> lay(editor().move(cells))),
        Action.of("clear", "take all your tiles back", () -> lay(Crossword.empty())),
        Action.of("hint", "suggest a grid", this::hint),
        Action.of("auto", "lay the grid that a hint would suggest", this::auto),
        new Action("keep", "CELL", "at the end, choose the piece that counts", this::keep));
  }

  @Override
  protected void advance() {
    if (view().phase() == Phase.DEALT && view().waitingOn().contains(seat)) {
      session.play(TakeTwoMove.ready(seat));
    }
    rivals.catchUp();
  }

  @Override
  protected boolean isBotDue() {
    return !rivals.finished().isEmpty();
  }

  @Override
  protected Seat person() {
    return seat;
  }

  @Override
  protected TakeTwoDrawing drawing() {
    return new TakeTwoDrawing(session.record(), view());
  }

  @Override
  protected String draw() {
    TakeTwoView view = view();
    String status =
        "  " + drawing().player(seat) + " if it ended now; " + view.bagSize() + " in the bag";
    return rivals.summary(drawing())
        + style.bold(status)
        + "\n"
        + drawing().detailsOf(seat, style)
        + nextStep(view);
  }

  private String nextStep(TakeTwoView view) {
    if (view.phase() == Phase.SETTLING) {
      return "  Only one piece counts: choose it with /keep ROW,COL.\n";
    } else if (!view.unplaced(seat).isEmpty()) {
      return "";
    }
    List<Violation> faults = view.check(TakeTwoMove.call(seat));
    String call = callEndsBuilding() ? "/call to end the game" : "/call to draw";
    return "  All are placed"
        + (faults.isEmpty() ? ": " + call : ", but " + Violation.explain(faults))
        + ".\n";
  }

  @Override
  protected void enter(List<String> words) {
    if (view().phase() == Phase.SETTLING) {
      throw new Refusal("building has ended; choose a piece with /keep ROW,COL");
    }
    GridEditor editor = editor();
    choose("Where?", editor.placements(words), GridEditor.Placement::toString)
        .ifPresent(placement -> lay(editor.lay(placement)));
  }

  @Override
  protected void undo() {
    session.undo(move -> move instanceof TakeTwoMove.Ready);
    rivals.forget();
  }

  private void lay(Crossword grid) {
    if (grid.equals(view().grid(seat))) {
      throw new Refusal("that leaves the grid as it is");
    }
    session.play(TakeTwoMove.lay(seat, grid));
  }

  private boolean callEndsBuilding() {
    long players = view().seats().stream().filter(each -> !view().hasResigned(each)).count();
    return view().rules().callEndsBuilding(view().bagSize(), (int) players);
  }

  private void hint() {
    terminal.println(
        new TakeTwoAdvice(session.record(), session.thinking(), style).atKeyboard(seat));
  }

  private void auto() {
    lay(Solver.of(view().rules(), session.thinking().options()).extend(view(), seat).grid());
  }

  private void dump(List<String> tile) {
    if (tile.size() != 1) {
      throw new Refusal("name one tile, as in /dump q");
    }
    session.play(Refusal.checked(() -> view().parseMove(seat, "dump " + tile.get(0))));
  }

  private void call() {
    boolean flawed =
        !view().grid(seat).check(view().rules().lexicon(), view().rules().minWord()).isEmpty();
    finishHand(TakeTwoMove.call(seat), flawed);
  }

  private void stuck() {
    finishHand(TakeTwoMove.stuck(seat), false);
  }

  private void finishHand(Move move, boolean flawed) {
    if (view().check(move).isEmpty()) {
      boolean costly = flawed && callEndsBuilding();
      if (costly
          && !confirm("This ends the game, and the runs that are not words will go. Call?")) {
        return;
      }
      rivals.layIfDue();
    }
    session.play(move);
  }

  private void keep(List<String> cell) {
    session.play(TakeTwoMove.keep(seat, Refusal.checked(() -> Cell.parse(String.join("", cell)))));
  }
}
