package io.github.tilewright.examples.cli.adapter;

import io.github.tilewright.bots.Review;
import io.github.tilewright.core.GameState;
import io.github.tilewright.core.Move;
import io.github.tilewright.core.Rules;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.View;
import io.github.tilewright.core.Wording;
import io.github.tilewright.core.record.GameRecord;
import io.github.tilewright.examples.cli.draw.Drawing;
import io.github.tilewright.examples.cli.options.Thinking;
import io.github.tilewright.examples.cli.play.Advice;
import io.github.tilewright.examples.cli.play.Dialogue;
import io.github.tilewright.examples.cli.play.Pace;
import io.github.tilewright.examples.cli.play.PlainDialogue;
import io.github.tilewright.examples.cli.play.Players;
import io.github.tilewright.examples.cli.play.Session;
import io.github.tilewright.examples.cli.terminal.Style;
import io.github.tilewright.examples.options.Failure;
import io.github.tilewright.live.TimeControl;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * All that the commands ask about one game. As it stands it serves any game, from the text of its
 * views and its legal moves; a game that has something better overrides it.
 */
public class Adapter {
  /** Draws a record's last position, as one view shows it. */
  public Drawing drawing(GameRecord<?> record, View view) {
    return new Drawing(record, view);
  }

  public Advice advice(GameRecord<?> record, Thinking thinking, Style style) {
    return new Advice(record, thinking);
  }

  /** What a review shows after its summary. */
  public String aboutTheEnd(Review review, Rules rules, Wording wording, Style style) {
    return "";
  }

  public Dialogue dialogue(Session session) {
    return new PlainDialogue(session);
  }

  /** Each move that {@code replay --legal} lists, once; empty if the game does not list them. */
  public Optional<List<String>> legalMoves(GameState state) {
    if (!state.view().listsMoves()) {
      return Optional.empty();
    }
    Set<String> moves = new LinkedHashSet<>();
    for (Seat seat : state.waitingOn()) {
      View own = state.viewFor(seat);
      own.movesFor(seat).stream().filter(this::isListed).map(own::formatMove).forEach(moves::add);
    }
    return Optional.of(List.copyOf(moves));
  }

  protected boolean isListed(Move move) {
    return true;
  }

  /** The house rules that {@code play} has by default, in place of the game's own. */
  public Map<String, String> rulesForPeople() {
    return Map.of();
  }

  /** Adds whatever moves the game on to the control that the players asked for. */
  public TimeControl paced(TimeControl asked, Pace pace) {
    return asked;
  }

  /** Whether one person who asks for no opponent gets a bot. */
  public boolean offersARival(Rules rules) {
    return rules.deal(2).view().listsMoves();
  }

  /** Makes it a wrong call if these players cannot play the game at one keyboard. */
  public void checkPlayers(GameRecord<?> record) {
    View view = record.state().view();
    Failure.require(
        view.listsMoves() || Players.people(record).equals(view.seats()),
        "bots cannot play "
            + view.rules().definition().title()
            + ", which does not list its moves");
  }
}
