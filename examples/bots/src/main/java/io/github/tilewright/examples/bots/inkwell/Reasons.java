package io.github.tilewright.examples.bots.inkwell;

import static java.util.Objects.requireNonNull;

import io.github.tilewright.core.Seat;
import io.github.tilewright.core.Shuffle;
import io.github.tilewright.core.inkwell.InkwellMove;
import io.github.tilewright.core.inkwell.InkwellView;
import io.github.tilewright.core.inkwell.PageWord;
import io.github.tilewright.dictionary.Letter;
import io.github.tilewright.examples.bots.Vocabulary;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Random;

/** Puts into words what a move achieves and what it risks. Nothing here depends on the bag. */
final class Reasons {
  private final InkwellView view;
  private final Vocabulary vocabulary;

  Reasons(InkwellView view, Vocabulary vocabulary) {
    this.view = view;
    this.vocabulary = vocabulary;
  }

  String of(InkwellMove move) {
    if (move instanceof InkwellMove.Take take) {
      return forTake(take);
    }
    InkwellView after = view.guess(Shuffle.seeded(0)).play(move).view();
    if (move instanceof InkwellMove.Pass) {
      return after.isOver() ? "Ends the game." : "Keeps your letters, and gives nothing away.";
    }
    int place = move instanceof InkwellMove.Steal steal ? steal.wordId() : view.page().size();
    PageWord made = after.page().get(place);
    String outlook =
        after.isOver()
            ? "That ends the game, so nobody can answer."
            : Analysis.of(after, vocabulary).risk(made).summary();
    return achievement(made, after.worth(made)) + " " + outlook;
  }

  private String achievement(PageWord made, int worth) {
    if (made.id() == view.page().size()) {
      return "Scores " + worth + ".";
    }
    PageWord old = view.page().get(made.id());
    int was = view.worth(old);
    if (!old.owner().equals(made.owner())) {
      return "Scores " + worth + ", and costs " + old.owner() + " the " + was + " of " + old + ".";
    }
    String change = "Takes your own " + old + " from " + was + " to " + worth;
    List<Threat> threats = Analysis.of(view, vocabulary).risk(old).threats();
    return change + (threats.isEmpty() ? "." : ", before " + threats.get(0).seat() + " steals it.");
  }

  private String forTake(InkwellMove.Take take) {
    Letter letter = view.rules().tiles().alphabet().letter(take.letter());
    List<String> points = new ArrayList<>();
    opening(take, letter).ifPresent(points::add);
    Analysis analysis = Analysis.of(view, vocabulary);
    view.page().stream()
        .filter(word -> word.owner().equals(take.seat()))
        .filter(word -> isLastDanger(analysis.risk(word), letter))
        .max(Comparator.comparingInt(view::worth))
        .ifPresent(
            word -> points.add("Keeps from your rivals the letter that steals " + word + "."));
    return points.isEmpty() ? "Builds up your rack, and risks no word." : String.join(" ", points);
  }

  private static boolean isLastDanger(Risk risk, Letter letter) {
    return risk.threats().isEmpty() && risk.dangerInInkwell().toList().equals(List.of(letter));
  }

  /** The best word that the letter makes possible. */
  private Optional<String> opening(InkwellMove.Take take, Letter letter) {
    Position before = Position.of(view, new Catalogue(view.rules(), vocabulary), new Random(0));
    int player = before.turn();
    Position after = before.after(Play.take(player, before.rack(player), letter));
    return Plays.of(after, player).stream()
        .filter(play -> play.makesWord() && play.rack().letters().count(letter) == 0)
        .filter(play -> vocabulary.words().contains(requireNonNull(play.made()).entry().word()))
        .max(Comparator.comparingInt(after::gain))
        .map(play -> describe(play, take.seat()));
  }

  private static String describe(Play play, Seat seat) {
    Claim made = requireNonNull(play.made());
    String word = made.entry().word() + ", worth " + made.worth() + ".";
    Claim old = play.stolen();
    if (old == null) {
      return "Sets up " + word;
    }
    return old.owner() == Position.indexOf(seat)
        ? "Lets you turn your own " + old.entry().word() + " into " + word
        : "Threatens to steal " + old.entry().word() + " as " + word;
  }
}
