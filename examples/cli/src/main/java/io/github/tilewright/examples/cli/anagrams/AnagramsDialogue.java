package io.github.tilewright.examples.cli.anagrams;

import com.google.common.base.Ascii;
import com.google.common.base.Verify;
import com.google.common.primitives.Ints;
import io.github.tilewright.anagrams.AnagramsMove;
import io.github.tilewright.anagrams.AnagramsView;
import io.github.tilewright.core.Seat;
import io.github.tilewright.examples.cli.draw.Drawing;
import io.github.tilewright.examples.cli.play.Advice;
import io.github.tilewright.examples.cli.play.Dialogue;
import io.github.tilewright.examples.cli.play.Players;
import io.github.tilewright.examples.cli.play.Refusal;
import io.github.tilewright.examples.cli.play.Session;
import java.util.List;
import java.util.Set;

/**
 * Anagrams at a keyboard. At a console, or with clocks, the game runs on while the person types.
 * Otherwise time passes only with an empty line.
 */
final class AnagramsDialogue extends Dialogue {
  private static final int HINTS = 3;
  private static final Set<String> VERBS = Set.of("write", "steal");

  private final boolean running;
  private final Race race;

  AnagramsDialogue(Session session) {
    super(session);
    running = session.isClocked() || (terminal.isInteractive() && !session.pace().untimed());
    race = new Race(session);
    if (!running) {
      session.stopTime();
    }
  }

  private AnagramsView view() {
    return (AnagramsView) session.view();
  }

  @Override
  protected String welcome() {
    long seconds = session.pace().chosen().orElse(Race.USUAL_PACE).toSeconds();
    String when = session.isClocked() ? "by the clock" : "every " + seconds + " s";
    return style.bold("Anagrams.")
        + " Type a word as soon as you see it: from the pool, or from anybody's\n"
        + "words with more letters, as CAT + R makes CART. "
        + (running ? "A tile turns over " + when + "." : "Press Enter to turn a tile over.")
        + (Players.people(session.record()).size() > 1
            ? "\nTo say whose word it is, put their number first: 2 cat."
            : "");
  }

  @Override
  protected String instructions() {
    return """
        A word scores its number of letters less 2. A steal keeps every letter of the
        old words, and is longer than each.
          cat                     write CAT from the pool, or steal for it if you can
          steal cat red traced    name the words to steal, and then the new one
          2 cat                   the same, for the person in seat 2
        """;
  }

  @Override
  protected List<Action> ownActions() {
    return List.of(
        Action.of("flip", "turn the next tile over now", this::flip),
        Action.of("done", "say that you see no more, once the bag is empty", this::done),
        Action.of("hint", "suggest words", this::hint));
  }

  @Override
  protected void advance() {
    while (race.isBotDue() || (!view().isOver() && session.awaitedPeople().isEmpty())) {
      Verify.verify(race.playNext());
    }
  }

  @Override
  protected boolean isBotDue() {
    return race.isBotDue();
  }

  @Override
  protected boolean redrawsInPlace() {
    return running;
  }

  @Override
  protected boolean hasPause() {
    return true;
  }

  @Override
  protected Seat person() {
    return Players.people(session.record()).stream()
        .filter(seat -> !view().hasResigned(seat))
        .findFirst()
        .orElseThrow();
  }

  @Override
  protected Drawing drawing() {
    return new AnagramsDrawing(session.record(), view());
  }

  @Override
  protected String draw() {
    String tip = "  No tiles are left to turn over. When you see nothing more, type /done.";
    return drawing().table(style) + (view().bagSize() == 0 ? tip + "\n" : "");
  }

  @Override
  protected String aboutAnEmptyLine() {
    return "An empty line skips to the next flip or claim.";
  }

  @Override
  protected void enterNothing() {
    if (!race.playNext()) {
      super.enterNothing();
    }
  }

  @Override
  protected void enter(List<String> typed) {
    Integer number = typed.size() > 1 ? Ints.tryParse(typed.get(0)) : null;
    Seat seat = number == null ? person() : Seat.of(number);
    List<String> words = number == null ? typed : typed.subList(1, typed.size());
    if (!Players.people(session.record()).contains(seat)) {
      throw new Refusal("no person sits in seat " + number);
    } else if (words.size() == 1) {
      session.play(view().claimOf(seat, words.get(0)));
    } else if (VERBS.contains(Ascii.toLowerCase(words.get(0)))) {
      session.play(Refusal.checked(() -> view().parseMove(seat, String.join(" ", words))));
    } else {
      throw new Refusal("type one word, or name the old words too: steal cat cart");
    }
  }

  @Override
  protected void undo() {
    session.undo(move -> move instanceof AnagramsMove.Flip);
    race.forget();
  }

  private void flip() {
    session.play(AnagramsMove.flip(view().turn()));
  }

  /** The people share a keyboard, so they are done together. */
  private void done() {
    session.awaitedPeople().forEach(seat -> session.play(AnagramsMove.done(seat)));
  }

  private void hint() {
    List<String> hints = new Advice(session.record(), session.thinking()).hints(person(), HINTS);
    terminal.println(hints.isEmpty() ? "There is no word to make yet." : String.join("\n", hints));
  }
}
