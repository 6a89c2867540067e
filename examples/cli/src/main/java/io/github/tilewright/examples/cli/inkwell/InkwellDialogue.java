package io.github.tilewright.examples.cli.inkwell;

import com.google.common.base.Ascii;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.inkwell.InkwellEvent;
import io.github.tilewright.core.inkwell.InkwellMove;
import io.github.tilewright.core.inkwell.InkwellState;
import io.github.tilewright.core.inkwell.InkwellView;
import io.github.tilewright.core.inkwell.PageWord;
import io.github.tilewright.core.record.GameRecord;
import io.github.tilewright.dictionary.Word;
import io.github.tilewright.examples.cli.draw.Drawing;
import io.github.tilewright.examples.cli.play.Dialogue;
import io.github.tilewright.examples.cli.play.Refusal;
import io.github.tilewright.examples.cli.play.Session;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Inkwell at a keyboard: a letter is taken, and a word is written or stolen. */
final class InkwellDialogue extends Dialogue {
  private static final int HINTS = 3;
  private static final Set<String> VERBS = Set.of("take", "write", "steal");

  InkwellDialogue(Session session) {
    super(session);
    session.mute(
        event ->
            event instanceof InkwellEvent.TurnBegan
                || event instanceof InkwellEvent.InkwellRefilled);
  }

  private GameRecord<InkwellState> record() {
    return session.record().as(InkwellState.class);
  }

  private InkwellView view() {
    return record().state().view();
  }

  @Override
  protected String welcome() {
    return style.bold("Inkwell.")
        + " Type a letter to take it from the inkwell. Type a word to write it\n"
        + "from your rack, or to steal a word by adding your letters: RATE + W makes WATER.";
  }

  @Override
  protected String instructions() {
    return """
        A word scores its letters, a bonus from 4 letters up, and 2 for each time it
        has changed hands (a flourish, *). Each letter left on your rack costs 1.
          e                       take E from the inkwell
          rate                    write RATE from your rack
          water                   steal a word that WATER extends, your own too
          steal rate water        the same, naming the word
        """;
  }

  @Override
  protected List<Action> ownActions() {
    return List.of(
        Action.of("pass", "skip your turn; the game ends when all do", this::pass),
        Action.of(
            "hint",
            "suggest moves",
            () -> advice().hints(person(), HINTS).forEach(terminal::println)),
        new Action(
            "risk", "[WORD]", "say who could steal a word, or each on the page", this::risk));
  }

  @Override
  protected void advance() {
    while (!view().isOver() && session.isBot(view().turn())) {
      session.botMove(view().turn()).ifPresent(session::play);
    }
  }

  @Override
  protected Seat person() {
    return view().turn();
  }

  @Override
  protected Drawing drawing() {
    return new InkwellDrawing(record(), view());
  }

  @Override
  protected String draw() {
    InkwellView view = view();
    boolean canTake =
        view.rack(person()).size() < view.rules().rackSize()
            && view.inkwell().stream().anyMatch(Optional::isPresent);
    String tip =
        canTake ? "" : style.faint("  You can take no letter: play a word, or /pass.") + "\n";
    return drawing().table(style) + tip;
  }

  @Override
  protected void enter(List<String> words) {
    String line = String.join(" ", words);
    if (words.size() > 1 && !VERBS.contains(Ascii.toLowerCase(words.get(0)))) {
      throw new Refusal("type one letter, or one word");
    }
    if (words.size() > 1) {
      session.play(Refusal.checked(() -> view().parseMove(person(), line)));
      return;
    }
    Word word = Refusal.checked(() -> TypedWord.spell(view(), line));
    choose("Which?", TypedWord.meanings(view(), word), this::describe).ifPresent(session::play);
  }

  private String describe(InkwellMove move) {
    if (!(move instanceof InkwellMove.Steal steal)) {
      return "write it from your rack";
    }
    PageWord old = view().page().get(steal.wordId());
    String worth = " (worth " + view().worth(old) + ")";
    return old.owner().equals(person())
        ? "extend your own " + old + worth
        : "steal " + old + worth + " from " + record().nameOf(old.owner());
  }

  private void pass() {
    session.play(InkwellMove.pass(person()));
  }

  private void risk(List<String> words) {
    List<String> lines = Refusal.checked(() -> advice().risks(words));
    terminal.println(lines.isEmpty() ? "The page is empty." : String.join("\n", lines));
  }

  private InkwellAdvice advice() {
    return new InkwellAdvice(record(), session.thinking());
  }
}
