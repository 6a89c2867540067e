package io.github.tilewright.bots.internal.inkwell;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableList;
import io.github.tilewright.bots.internal.Budget;
import io.github.tilewright.bots.internal.KnownWords;
import io.github.tilewright.bots.internal.Sentence;
import io.github.tilewright.bots.internal.Settings;
import io.github.tilewright.core.Shuffle;
import io.github.tilewright.core.inkwell.InkwellMove;
import io.github.tilewright.core.inkwell.InkwellView;
import io.github.tilewright.core.inkwell.PageWord;
import io.github.tilewright.dictionary.Letter;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Random;

/** Says what a move achieves and what it risks. Nothing here depends on the order of the bag. */
final class HintReasons {
  private final InkwellView view;
  private final KnownWords known;

  HintReasons(InkwellView view, KnownWords known) {
    this.view = view;
    this.known = known;
  }

  /** The reasons for a move, and where it leads if the ending has been solved. */
  List<Sentence> of(InkwellMove move, OptionalInt finalLead) {
    ImmutableList.Builder<Sentence> reasons = ImmutableList.builder();
    reasons.addAll(move instanceof InkwellMove.Take take ? forTake(take) : forOther(move));
    finalLead.ifPresent(lead -> reasons.add(result(lead)));
    return reasons.build();
  }

  private Sentence result(int lead) {
    if (view.seats().size() == 1) {
      return Sentence.of("hint.finish-alone").with("points", lead);
    }
    return lead == 0
        ? Sentence.of("hint.finish-level")
        : Sentence.of(lead > 0 ? "hint.finish-ahead" : "hint.finish-behind")
            .with("points", Math.abs(lead));
  }

  private List<Sentence> forOther(InkwellMove move) {
    InkwellView after = view.guess(Shuffle.seeded(0)).play(move).view();
    if (move instanceof InkwellMove.Pass) {
      return ImmutableList.of(Sentence.of(after.isOver() ? "hint.ends-game" : "hint.passes"));
    }
    int place = move instanceof InkwellMove.Steal steal ? steal.wordId() : view.page().size();
    PageWord made = after.page().get(place);
    return ImmutableList.of(
        achievement(made).with("worth", after.worth(made)),
        after.isOver()
            ? Sentence.of("hint.unanswerable")
            : InkwellAdvice.risk(after, known, made).summary());
  }

  private Sentence achievement(PageWord made) {
    if (made.id() == view.page().size()) {
      return Sentence.of("hint.scores");
    }
    PageWord old = view.page().get(made.id());
    Sentence steal =
        old.owner().equals(made.owner())
            ? stealOfOwn(old)
            : Sentence.of("hint.steals").with("seat", old.owner());
    return steal.with("old", old.toString()).with("was", view.worth(old));
  }

  private Sentence stealOfOwn(PageWord old) {
    List<Exposure.Threat> threats = InkwellAdvice.risk(view, known, old).threats();
    return threats.isEmpty()
        ? Sentence.of("hint.extends-own")
        : Sentence.of("hint.protects-own").with("seat", threats.get(0).seat());
  }

  private List<Sentence> forTake(InkwellMove.Take take) {
    Letter letter = view.rules().tiles().alphabet().letter(take.letter());
    Settings untimed = new Settings(known, Budget.ofSteps(0), 0);
    Position position = Position.of(view, WordCache.forAdvice(view, untimed), new Random(0));
    List<Sentence> reasons = new ArrayList<>();
    bestNewWord(position, letter).ifPresent(reasons::add);
    view.page().stream()
        .filter(word -> word.owner().equals(take.seat()))
        .filter(word -> isOnlyDanger(InkwellAdvice.risk(view, known, word), letter))
        .max(Comparator.comparingInt(view::worth))
        .map(word -> Sentence.of("hint.denies-letter").with("word", word.toString()))
        .ifPresent(reasons::add);
    if (reasons.isEmpty()) {
      reasons.add(Sentence.of("hint.builds-rack"));
    }
    stealThatCanWait(position).ifPresent(reasons::add);
    return reasons;
  }

  /** The player's best steal, if they alone can extend that word. */
  private static Optional<Sentence> stealThatCanWait(Position position) {
    return Plays.stealsFromRivals(position).mostGainful().stream()
        .findFirst()
        .map(Play::stolen)
        .filter(old -> !position.canBeExtendedByOtherThan(position.turn(), old))
        .map(old -> Sentence.of("hint.steal-can-wait").with("word", old.text()));
  }

  private static boolean isOnlyDanger(Exposure risk, Letter letter) {
    return risk.threats().isEmpty() && risk.inInkwell().toList().equals(ImmutableList.of(letter));
  }

  /** The best word that the letter makes possible. */
  private Optional<Sentence> bestNewWord(Position before, Letter letter) {
    int player = before.turn();
    Position after = before.after(Play.take(player, before.rack(player), letter));
    if (after.isOver()) {
      return Optional.empty();
    }
    return Plays.of(after, player)
        .only(play -> play.made() != null && known.contains(play.made().cached().word()))
        .only(play -> play.rack().letters().count(letter) == 0)
        .mostGainful()
        .stream()
        .findFirst()
        .map(HintReasons::setsUp);
  }

  private static Sentence setsUp(Play play) {
    OwnedWord made = requireNonNull(play.made());
    OwnedWord old = play.stolen();
    Sentence sentence =
        old == null
            ? Sentence.of("hint.sets-up-write")
            : Sentence.of(old.owner() == play.player() ? "hint.sets-up-own" : "hint.sets-up-steal")
                .with("old", old.text());
    return sentence.with("word", made.text()).with("worth", made.worth());
  }
}
