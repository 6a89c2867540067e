package io.github.tilewright.examples.cli.play;

import com.google.common.collect.Lists;
import io.github.tilewright.core.Move;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.View;
import io.github.tilewright.examples.cli.draw.Drawing;
import io.github.tilewright.examples.cli.draw.Prose;
import io.github.tilewright.examples.cli.terminal.Terminal;
import io.github.tilewright.examples.options.Failure;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Any game at a keyboard: moves are typed as records have them. Each person is shown their own view
 * and no other.
 */
public final class PlainDialogue extends Dialogue {
  private static final int HINTS = 3;

  /** Who has the keyboard, or had it last. */
  private @Nullable Seat seated;

  /** Whether that person should give the keyboard up, if another has something to do. */
  private boolean yielding;

  /** Whose view is on the screen. */
  private @Nullable Seat shown;

  public PlainDialogue(Session session) {
    super(session);
  }

  private View view() {
    return session.record().state().viewFor(person());
  }

  @Override
  protected String welcome() {
    return style.bold(session.view().rules().definition().title() + ".")
        + " Type your moves as a record has them."
        + (session.view().listsMoves() ? " /moves lists them." : "");
  }

  @Override
  protected String instructions() {
    return """
        Type a move without its seat, such as "write cat". If the game lists its moves,
        the last word of one is enough. In the table, a number after a line's first word
        is often a seat: "hidden 2 7" is seat 2's seven hidden tiles.
        """;
  }

  @Override
  protected List<Action> ownActions() {
    List<Action> actions = new ArrayList<>();
    if (session.view().listsMoves()) {
      actions.add(Action.of("moves", "list your legal moves", this::listMoves));
      actions.add(Action.of("hint", "suggest moves", this::hint));
    }
    if (Players.people(session.record()).size() > 1) {
      actions.add(Action.of("next", "let the next person move first", () -> yielding = true));
    }
    return actions;
  }

  /** Each bot gets one move between a person's lines, and more while no person is awaited. */
  @Override
  protected void advance() {
    boolean moved;
    do {
      int before = session.record().size();
      for (Seat seat : session.view().seats()) {
        if (session.isBot(seat)) {
          session.botMove(seat).ifPresent(session::play);
        }
      }
      moved = session.record().size() > before;
    } while (moved && session.awaitedPeople().isEmpty());
    if (!session.view().isOver()) {
      chooseWhoSits(session.awaitedPeople());
    }
  }

  private void chooseWhoSits(List<Seat> awaited) {
    if (awaited.isEmpty()) {
      throw Failure.of("the game waits for bots that have no move");
    }
    int from = seated == null ? 1 : seated.number() + (yielding ? 1 : 0);
    seated = awaited.stream().filter(s -> s.number() >= from).findFirst().orElse(awaited.get(0));
    yielding = false;
  }

  @Override
  protected Optional<String> askForMove() {
    if (!person().equals(shown) && Players.people(session.record()).size() > 1) {
      redraw();
      if (terminal.isInteractive() && session.hasSecrets()) {
        handOver();
      }
    }
    shown = person();
    return super.askForMove();
  }

  /** Wipes the last person's view off the screen, and waits until they have looked away. */
  private void handOver() {
    if (shown != null) {
      terminal.clear();
      session.latestNews().forEach(terminal::println);
    }
    pause("Press Enter when only " + session.record().nameOf(person()) + " can see the screen. ");
  }

  @Override
  protected Seat person() {
    return Objects.requireNonNull(seated);
  }

  @Override
  protected Drawing drawing() {
    return new Drawing(session.record(), session.view().isOver() ? session.view() : view());
  }

  @Override
  protected void enter(List<String> words) {
    String line = String.join(" ", words);
    String ending = " " + line.toUpperCase(Locale.ROOT);
    List<String> meant =
        legalMoves().stream()
            .filter(move -> (" " + move).toUpperCase(Locale.ROOT).endsWith(ending))
            .toList();
    choose("Which?", meant.isEmpty() ? List.of(line) : meant, Terminal::printable)
        .ifPresent(
            text -> {
              session.play(parse(text));
              yielding = true;
            });
  }

  private Move parse(String text) {
    try {
      return Refusal.checked(() -> view().parseMove(person(), text));
    } catch (Refusal unreadable) {
      boolean shorthand = !text.contains(" ") && view().listsMoves();
      throw shorthand
          ? new Refusal("no legal move ends in \"" + text + "\"; type a whole move to learn why")
          : unreadable;
    }
  }

  private List<String> legalMoves() {
    View view = view();
    return view.listsMoves()
        ? Lists.transform(view.movesFor(person()), view::formatMove)
        : List.of();
  }

  private void listMoves() {
    List<String> moves = Lists.transform(legalMoves(), Terminal::printable);
    terminal.println(moves.isEmpty() ? "You have no move now." : Prose.wrapped("  ", moves));
  }

  private void hint() {
    terminal.println(new Advice(session.record(), session.thinking()).report(person(), HINTS));
  }
}
