package io.github.tilewright.examples.bots.inkwell;

import static java.util.Objects.requireNonNull;

import io.github.tilewright.core.Shuffle;
import io.github.tilewright.core.inkwell.InkwellMove;
import io.github.tilewright.core.inkwell.InkwellView;
import io.github.tilewright.core.inkwell.PageWord;
import io.github.tilewright.dictionary.Letter;
import io.github.tilewright.dictionary.Word;
import io.github.tilewright.examples.bots.Vocabulary;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Random;

/** Puts into words what a move achieves and what it risks. Nothing here depends on the bag. */
final class Reasons {
  private final InkwellView view;
  private final Vocabulary vocabulary;

  Reasons(InkwellView view, Vocabulary vocabulary) {
    this.view = view;
    this.vocabulary = vocabulary;
  }

  /** The reason for a move, and where it leads if the ending has been solved. */
  String of(InkwellMove move, OptionalInt finalLead) {
    return finalLead.isEmpty() ? of(move) : of(move) + " " + result(finalLead.getAsInt());
  }

  private String result(int lead) {
    String margin = lead == 0 ? "level" : Math.abs(lead) + (lead > 0 ? " ahead" : " behind");
    return "With best play you finish " + (view.seats().size() == 1 ? "on " + lead : margin) + ".";
  }

  private String of(InkwellMove move) {
    if (move instanceof InkwellMove.Take take) {
      return forTake(take);
    }
    InkwellView after = view.guess(Shuffle.seeded(0)).play(move).view();
    if (move instanceof InkwellMove.Pass) {
      return after.isOver() ? "Ends the game." : "Lets the turn go by, and keeps your letters.";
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
    Position position = Position.of(view, new Catalogue(view.rules(), vocabulary), new Random(0));
    opening(position, letter).ifPresent(points::add);
    Analysis analysis = Analysis.of(view, vocabulary);
    view.page().stream()
        .filter(word -> word.owner().equals(take.seat()))
        .filter(word -> isLastDanger(analysis.risk(word), letter))
        .max(Comparator.comparingInt(view::worth))
        .ifPresent(
            word -> points.add("Keeps from your rivals the letter that steals " + word + "."));
    if (points.isEmpty()) {
      points.add("Adds to your rack for a later word.");
    }
    stealThatCanWait(position)
        .ifPresent(
            old -> points.add("Stealing " + old + " can wait: nobody else can extend it yet."));
    return String.join(" ", points);
  }

  /** The word of the player's best steal, if they alone can extend it. */
  private static Optional<Word> stealThatCanWait(Position position) {
    return Plays.raids(position).stream()
        .max(Comparator.comparingInt(position::gain))
        .map(Play::stolen)
        .filter(old -> !position.canBeExtendedByOtherThan(position.turn(), old))
        .map(old -> old.entry().word());
  }

  private static boolean isLastDanger(Risk risk, Letter letter) {
    return risk.threats().isEmpty() && risk.dangerInInkwell().toList().equals(List.of(letter));
  }

  /** The best word that the letter makes possible. */
  private Optional<String> opening(Position before, Letter letter) {
    int player = before.turn();
    Position after = before.after(Play.take(player, before.rack(player), letter));
    return Plays.of(after, player).stream()
        .filter(play -> play.makesWord() && play.rack().letters().count(letter) == 0)
        .filter(play -> vocabulary.words().contains(requireNonNull(play.made()).entry().word()))
        .max(Comparator.comparingInt(after::gain))
        .map(Reasons::describe);
  }

  private static String describe(Play play) {
    Claim made = requireNonNull(play.made());
    String word = made.entry().word() + ", worth " + made.worth() + ".";
    Claim old = play.stolen();
    if (old == null) {
      return "Sets up " + word;
    }
    return old.owner() == play.player()
        ? "Lets you turn your own " + old.entry().word() + " into " + word
        : "Threatens to steal " + old.entry().word() + " as " + word;
  }
}
