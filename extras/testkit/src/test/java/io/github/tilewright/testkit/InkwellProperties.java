package io.github.tilewright.testkit;

import static io.github.tilewright.testkit.NaiveInkwell.minus;
import static io.github.tilewright.testkit.NaiveInkwell.tiles;
import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.tilewright.core.GameState;
import io.github.tilewright.core.Move;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.Shuffle;
import io.github.tilewright.core.View;
import io.github.tilewright.core.inkwell.InkwellEvent;
import io.github.tilewright.core.inkwell.InkwellMove;
import io.github.tilewright.core.inkwell.InkwellState;
import io.github.tilewright.core.inkwell.InkwellView;
import io.github.tilewright.core.inkwell.PageWord;
import io.github.tilewright.dictionary.Letter;
import io.github.tilewright.scoring.Tile;
import io.github.tilewright.testkit.Playthrough.Attempt;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.statistics.StatisticsReport;

/** The rules of Inkwell, over whole random games under random house rules. */
@StatisticsReport(onFailureOnly = true)
class InkwellProperties extends BuiltInGameSuite<InkwellState> {
  @Override
  protected GameState deal(Random random, Shuffle shuffle) {
    return new RandomInkwell(random, Language.any(random)).deal(shuffle);
  }

  @Override
  protected Move move(View view, Seat seat, Random random) {
    return new RandomInkwell(random, Language.of(view.rules())).move((InkwellView) view);
  }

  @Override
  List<Tile> faceUp(InkwellState state) {
    InkwellView view = state.view();
    List<Letter> letters = new ArrayList<>();
    view.inkwell().forEach(place -> place.ifPresent(letters::add));
    view.seats().forEach(seat -> view.rack(seat).forEach(letters::add));
    view.page().forEach(word -> word.word().letters().forEach(letters::add));
    return letters.stream().map(Tile::of).toList();
  }

  @Property(seed = "21", tries = 150)
  void aRefusalListsEveryReasonThatAppliesInOrder(
      @ForAll("ownGames") Playthrough<InkwellState> game) {
    Set<String> met = new HashSet<>();
    for (Attempt<InkwellState> attempt : game.attempts()) {
      assertThat(codes(attempt))
          .as("%s", attempt.move())
          .isEqualTo(naive(game, attempt.before()).verdictOn(attempt.move()));
      met.addAll(codes(attempt));
    }
    eachOf("refused", met, "game-over", "no-such-seat", "resigned", "not-your-turn");
    eachOf("refused", met, "no-such-word", "not-letters", "rack-full", "not-in-inkwell");
    eachOf("refused", met, "too-short", "too-long", "letters-missing", "not-a-word");
    eachOf("refused", met, "drops-letters", "not-longer", "not-rearranged");
    eachOf("refused", met, "already-written", "must-move", "bare-s");
  }

  @Property(seed = "22")
  void aStealKeepsEveryLetterIsLongerAndCostsExactlyTheAddedLetters(
      @ForAll("ownGames") Playthrough<InkwellState> game) {
    for (Attempt<InkwellState> attempt : game.accepted()) {
      if (attempt.move() instanceof InkwellMove.Steal steal) {
        List<PageWord> page = new ArrayList<>(attempt.before().view().page());
        PageWord now = attempt.after().view().page().get(steal.wordId());
        PageWord old = page.set(steal.wordId(), now);
        String rackBefore = naive(game, attempt.before()).rack(steal.seat());
        String rackAfter = naive(game, attempt.after()).rack(steal.seat());
        String added = minus(tiles(now), tiles(old));

        assertThat(minus(tiles(old), tiles(now))).isEmpty();
        assertThat(tiles(now))
            .isEqualTo(tiles(steal.word()))
            .hasSizeGreaterThan(tiles(old).length());
        assertThat(rackAfter).isEqualTo(minus(rackBefore, added));
        assertThat(rackAfter).hasSize(rackBefore.length() - added.length());
        assertThat(now.owner()).isEqualTo(steal.seat());
        assertThat(now.id()).isEqualTo(old.id());
        assertThat(attempt.after().view().page()).isEqualTo(page);
        Coverage.sometimes("from a rival", !old.owner().equals(now.owner()));
        Coverage.sometimes("one's own word", old.owner().equals(now.owner()));
        Coverage.sometimes("from the resigned", attempt.before().view().hasResigned(old.owner()));
        Coverage.sometimes("several letters", added.length() > 1);
        Coverage.sometimes("with a CH", added.contains("#"));
      }
    }
    Coverage.sometimes("a steal", hasAccepted(game, InkwellMove.Steal.class));
  }

  @Property(seed = "23")
  void aStealThatDropsALetterOrIsNotLongerIsAlwaysRefused(
      @ForAll("ownGames") Playthrough<InkwellState> game) {
    for (Attempt<InkwellState> attempt : game.attempts()) {
      List<PageWord> page = attempt.before().view().page();
      if (attempt.move() instanceof InkwellMove.Steal steal && steal.wordId() < page.size()) {
        String old = tiles(page.get(steal.wordId()));
        boolean drops = !minus(old, tiles(steal.word())).isEmpty();
        boolean longer = tiles(steal.word()).length() > old.length();
        if (drops || !longer) {
          assertThat(attempt.violations()).isNotEmpty();
        }
        Coverage.sometimes("longer, but drops", drops && longer);
        Coverage.sometimes("a mere anagram", !drops && !longer);
      }
    }
    Coverage.sometimes("a steal", hasAccepted(game, InkwellMove.Steal.class));
  }

  @Property(seed = "24")
  void theBagsNextTileFillsThePlaceOfTheOneTaken(
      @ForAll("ownGames") Playthrough<InkwellState> game) {
    for (Attempt<InkwellState> attempt : game.accepted()) {
      InkwellView before = attempt.before().view();
      List<Optional<Letter>> places = new ArrayList<>(before.inkwell());
      if (attempt.move() instanceof InkwellMove.Take take) {
        Letter letter = Language.of(game).tiles().alphabet().letter(take.letter());
        int place =
            IntStream.range(0, places.size())
                .filter(at -> places.get(at).equals(Optional.of(letter)))
                .toArray()[take.copy() - 1];
        int drawn = game.bag().size() - before.bagSize();
        places.set(
            place, before.bagSize() == 0 ? Optional.empty() : game.bag().get(drawn).letter());
        assertThat(attempt.after().view().rack(take.seat()))
            .isEqualTo(before.rack(take.seat()).plus(letter));
        Coverage.sometimes("a second copy", take.copy() == 2);
        Coverage.sometimes("an empty bag", before.bagSize() == 0);
      }
      assertThat(attempt.after().view().inkwell()).isEqualTo(places);
    }
    Coverage.sometimes("a take", hasAccepted(game, InkwellMove.Take.class));
  }

  @Property(seed = "25")
  void flourishesCountTheChangesOfHands(@ForAll("ownGames") Playthrough<InkwellState> game) {
    boolean ownEarns = game.start().rules().houseRules().get("own-flourish").equals("yes");
    List<Seat> owners = new ArrayList<>();
    List<Integer> earned = new ArrayList<>();
    for (Attempt<InkwellState> attempt : game.accepted()) {
      if (attempt.move() instanceof InkwellMove.Write write) {
        owners.add(write.seat());
        earned.add(0);
      } else if (attempt.move() instanceof InkwellMove.Steal steal) {
        boolean changesHands = !owners.set(steal.wordId(), steal.seat()).equals(steal.seat());
        int gain = changesHands || ownEarns ? 1 : 0;
        earned.set(steal.wordId(), earned.get(steal.wordId()) + gain);
        assertThat(attempt.events(InkwellEvent.FlourishGained.class)).hasSize(gain);
        Coverage.sometimes("an own steal earns one", !changesHands && ownEarns);
        Coverage.sometimes("an own steal keeps one", gain == 0 && earned.get(steal.wordId()) > 0);
      }
      assertThat(attempt.after().view().page()).map(PageWord::flourishes).isEqualTo(earned);
      assertThat(attempt.after().view().page()).map(PageWord::owner).isEqualTo(owners);
    }
    Coverage.sometimes("two on one word", earned.contains(2));
  }

  @Property(seed = "26", tries = 30)
  void theLegalMovesAreThoseThatANaiveScanFinds(
      @ForAll("ownGames") Playthrough<InkwellState> game) {
    for (InkwellState state : game.states()) {
      List<InkwellMove> expected = new ArrayList<>(naive(game, state).plays(state.turn()).toList());
      if (expected.isEmpty() || state.rules().freePass()) {
        expected.add(InkwellMove.pass(state.turn()));
      }
      assertThat(state.legalMoves()).isEqualTo(state.isOver() ? List.of() : expected);
      Coverage.sometimes(
          "a steal", expected.stream().anyMatch(InkwellMove.Steal.class::isInstance));
      Coverage.sometimes("a forced pass", expected.get(0) instanceof InkwellMove.Pass);
    }
  }

  @Property(seed = "27")
  void theLegalMovesAreThoseThatTheRefereeAccepts(
      @ForAll("ownGames") Playthrough<InkwellState> game, @ForAll Random random) {
    InkwellState state = RandomPlay.pick(random, game.states());
    Seat seat = state.turn();
    List<InkwellMove> all = new ArrayList<>(List.of(InkwellMove.pass(seat)));
    for (Letter letter : Language.of(game).tiles().alphabet().letters()) {
      all.add(InkwellMove.take(seat, letter.text()));
    }
    for (String word : Language.of(game).words()) {
      all.add(InkwellMove.write(seat, word));
      state.view().page().forEach(old -> all.add(InkwellMove.steal(seat, old.id(), word)));
    }
    all.removeIf(move -> !state.attempt(move).isAccepted());
    assertThat(state.legalMoves()).containsExactlyInAnyOrderElementsOf(all);
    Coverage.sometimes("a steal", all.stream().anyMatch(InkwellMove.Steal.class::isInstance));
  }

  @Property(seed = "28", tries = 100)
  void turnsGoRoundAndTheGameEndsOnlyAsARoundBegins(
      @ForAll("ownGames") Playthrough<InkwellState> game) {
    boolean free = game.start().rules().freePass();
    assertThat(game.start().isOver()).isEqualTo(!free && nobodyCanPlay(game, game.start()));
    Coverage.sometimes("a game is played out", !game.start().isOver() && !isDeserted(game.end()));
    boolean played = false;
    for (Attempt<InkwellState> attempt : game.accepted()) {
      Seat mover = attempt.move().seat();
      InkwellState after = attempt.after();
      played |= !(attempt.move() instanceof InkwellMove.Pass || after.view().hasResigned(mover));
      if (isDeserted(after)) {
        return;
      } else if (!mover.equals(attempt.before().turn())) {
        assertThat(after.waitingOn()).containsExactly(attempt.before().turn());
      } else if (mover.compareTo(Collections.max(stillIn(after))) < 0) {
        assertThat(after.waitingOn())
            .isEqualTo(
                stillIn(after).stream().filter(s -> s.compareTo(mover) > 0).limit(1).toList());
      } else {
        boolean ends = free ? !played : nobodyCanPlay(game, after);
        assertThat(after.waitingOn()).isEqualTo(ends ? List.of() : stillIn(after).subList(0, 1));
        played = false;
        Coverage.sometimes("a round of free passes ends it", ends && free);
        Coverage.sometimes(
            "it ends with letters left", ends && !free && after.view().bagSize() > 0);
        Coverage.sometimes("the first seat has left", after.view().hasResigned(Seat.of(1)));
      }
    }
  }

  @Property(seed = "29")
  void allWhoFinishHaveHadTheSameNumberOfTurns(@ForAll("ownGames") Playthrough<InkwellState> game) {
    List<Seat> movers = game.accepted().stream().map(attempt -> attempt.move().seat()).toList();
    Set<Integer> turns =
        stillIn(game.end()).stream()
            .map(seat -> Collections.frequency(movers, seat))
            .collect(toSet());
    assertThat(turns).hasSizeLessThanOrEqualTo(1);
    Coverage.sometimes("three or more finish", stillIn(game.end()).size() > 2);
  }

  @Property(seed = "30")
  void theScoreIsANaiveRecountAtEveryMoment(@ForAll("ownGames") Playthrough<InkwellState> game) {
    for (InkwellState state : game.states()) {
      for (Seat seat : state.seats()) {
        assertThat(state.score(seat).total()).isEqualTo(naive(game, state).score(seat));
      }
    }
    Coverage.sometimes(
        "a word of six", game.end().view().page().stream().anyMatch(w -> w.word().length() >= 6));
  }

  private static boolean isDeserted(InkwellState state) {
    return stillIn(state).size() < Math.min(2, state.seats().size());
  }

  private static boolean nobodyCanPlay(Playthrough<InkwellState> game, InkwellState state) {
    return stillIn(state).stream().noneMatch(naive(game, state)::canPlay);
  }

  private static NaiveInkwell naive(Playthrough<InkwellState> game, InkwellState state) {
    return new NaiveInkwell(state.view(), Language.of(game));
  }
}
