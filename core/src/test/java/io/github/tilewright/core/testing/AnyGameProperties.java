package io.github.tilewright.core.testing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import io.github.tilewright.core.Event;
import io.github.tilewright.core.GameState;
import io.github.tilewright.core.Move;
import io.github.tilewright.core.NotationException;
import io.github.tilewright.core.Outcome;
import io.github.tilewright.core.Rules;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.Shuffle;
import io.github.tilewright.core.View;
import io.github.tilewright.core.record.GameRecord;
import io.github.tilewright.core.record.RecordReader;
import io.github.tilewright.core.testing.Playthrough.Attempt;
import io.github.tilewright.scoring.Tile;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.Provide;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.statistics.StatisticsReport;

/** What holds for any game, however it is played. Each game extends this suite. */
@PropertyDefaults(tries = 60, shrinking = ShrinkingMode.OFF, edgeCases = EdgeCasesMode.NONE)
@StatisticsReport(onFailureOnly = true)
public abstract class AnyGameProperties<S extends GameState> {
  /** Whole games under random house rules. */
  @Provide
  protected abstract Arbitrary<Playthrough<S>> games();

  /** The tiles that have been turned over, wherever they are now. */
  protected abstract List<Tile> faceUp(S state);

  protected abstract List<Tile> unseen(S state);

  /** A reader with the plug-ins that the games may have. */
  protected RecordReader reader() {
    return RecordReader.standard();
  }

  @Property(seed = "1")
  public void tilesAreConserved(@ForAll("games") Playthrough<S> game) {
    for (S state : game.states()) {
      List<Tile> faceUp = faceUp(state);
      assertThat(sorted(faceUp)).isEqualTo(sorted(game.bag().subList(0, faceUp.size())));
      assertThat(unseen(state))
          .isEqualTo(sorted(game.bag().subList(faceUp.size(), game.bag().size())));
    }
    Coverage.sometimes("the bag is emptied", game.end().view().bagSize() == 0);
  }

  @Property(seed = "2")
  public void aRefusedMoveChangesNothing(@ForAll("games") Playthrough<S> game) {
    for (Attempt<S> attempt : game.attempts()) {
      if (!attempt.isAccepted()) {
        assertThat(attempt.after()).isSameAs(attempt.before());
        assertThat(attempt.events()).isEmpty();
      }
    }
    assertThat(game.record().state()).isEqualTo(game.end());
    Coverage.sometimes("many refusals", game.attempts().size() - game.accepted().size() > 10);
  }

  @Property(seed = "3")
  public void aViewJudgesMovesAsTheGameDoes(@ForAll("games") Playthrough<S> game) {
    for (Attempt<S> attempt : game.attempts()) {
      assertThat(attempt.before().view().check(attempt.move())).isEqualTo(attempt.violations());
    }
  }

  @Property(seed = "4")
  public void everyGameEndsAndItsLastEventSaysWhoWon(@ForAll("games") Playthrough<S> game) {
    assertThat(game.end().isOver()).isTrue();
    for (Attempt<S> attempt : game.accepted()) {
      S after = attempt.after();
      List<Event.GameEnded> ended = attempt.events(Event.GameEnded.class);
      assertThat(after.waitingOn().isEmpty()).isEqualTo(after.isOver());
      if (after.isOver()) {
        assertThat(ended).containsExactly((Event.GameEnded) last(attempt.events()));
        assertThat(ended.get(0).winners()).isEqualTo(after.winners());
      } else {
        assertThat(ended).isEmpty();
        assertThat(after.winners()).isEmpty();
      }
    }
  }

  @Property(seed = "5", tries = 150)
  public void theHighestScoreWinsAmongThoseWhoHaveNotResigned(
      @ForAll("games") Playthrough<S> game) {
    S end = game.end();
    List<Seat> left = stillIn(end);
    List<Seat> unbeaten =
        left.stream().filter(seat -> left.stream().noneMatch(by -> beats(end, by, seat))).toList();
    assertThat(end.winners()).isEqualTo(unbeaten);
    Coverage.sometimes("a tie", unbeaten.size() > 1);
    Coverage.sometimes("nobody wins", unbeaten.isEmpty());
    Coverage.sometimes(
        "the best score has resigned",
        !unbeaten.isEmpty()
            && end.seats().stream().anyMatch(by -> beats(end, by, unbeaten.get(0))));
  }

  @Property(seed = "6")
  public void aPlayerWhoResignsMovesNoMoreAndTheLastOneLeftWins(
      @ForAll("games") Playthrough<S> game) {
    for (Attempt<S> attempt : game.accepted()) {
      Seat mover = attempt.move().seat();
      S after = attempt.after();
      assertThat(stillIn(attempt.before())).contains(mover);
      assertThat(after.view().hasResigned(mover)).isEqualTo(attempt.move() instanceof Move.Resign);
      assertThat(stillIn(after).containsAll(after.waitingOn())).isTrue();
      if (stillIn(after).size() == (after.seats().size() == 1 ? 0 : 1)) {
        assertThat(after.winners()).isEqualTo(stillIn(after));
        assertThat(after.isOver()).isTrue();
      }
    }
    int resigned = game.end().seats().size() - stillIn(game.end()).size();
    Coverage.sometimes("resigning ends it", resigned > 0 && stillIn(game.end()).size() == 1);
    Coverage.sometimes("the rest play on", resigned > 0 && stillIn(game.end()).size() > 1);
  }

  @Property(seed = "7", tries = 40)
  public void everySnapshotAndViewReadsBackEqual(@ForAll("games") Playthrough<S> game) {
    Rules rules =
        reader().withLexicon(game.language().list()).rulesOf(game.start().view().toText());
    for (S state : game.states()) {
      GameState restored = rules.restore(state.snapshot());
      assertThat(restored).isEqualTo(state).hasSameHashCodeAs(state);
      assertThat(rules.parseView(state.view().toText())).isEqualTo(state.view());
    }
    Coverage.sometimes("a custom set", game.language() == Language.INVENTED);
    Coverage.sometimes("a resignation", game.end().snapshot().contains("resigned"));
  }

  @Property(seed = "8")
  public void everyMoveReadsBackAsOneThatDoesTheSame(@ForAll("games") Playthrough<S> game) {
    for (Attempt<S> attempt : game.attempts()) {
      View view = attempt.before().view();
      String text;
      try {
        text = view.formatMove(attempt.move());
      } catch (IllegalArgumentException noSuchText) {
        assertThat(attempt.violations()).isNotEmpty();
        continue;
      }
      Move read = view.parseMove(attempt.move().seat(), text);
      assertThat(view.formatMove(read)).isEqualTo(text);
      assertThat(attempt.before().attempt(read))
          .isEqualTo(attempt.before().attempt(attempt.move()));
    }
  }

  @Property(seed = "9")
  public void aRecordReadsBackEqualFromAnyStateToAnyOther(
      @ForAll("games") Playthrough<S> game, @ForAll Random random) {
    List<S> states = game.states();
    int to = random.nextBoolean() ? states.size() - 1 : random.nextInt(states.size());
    int from = random.nextBoolean() ? 0 : random.nextInt(to + 1);
    GameRecord<S> record = GameRecord.of(states.get(from));
    for (Attempt<S> attempt : game.accepted().subList(from, to)) {
      record = record.play(attempt.move());
    }

    GameRecord<GameState> read =
        reader().withLexicon(game.language().list()).parse(record.toText()).orElseThrow();
    assertThat(read).isEqualTo(record);
    assertThat(read.state()).isEqualTo(states.get(to));
    assertThat(game.record().upTo(to).state()).isEqualTo(states.get(to));
    Coverage.sometimes("a whole game", from == 0 && read.state().isOver());
    Coverage.sometimes("the middle of one", from > 0 && !read.state().isOver());
  }

  @Property(seed = "12", tries = 30)
  public void aDamagedSnapshotIsUnreadableOrElseASoundGame(
      @ForAll("games") Playthrough<S> game, @ForAll Random random) {
    Rules rules = game.start().rules();
    for (int i = 0; i < 20; i++) {
      List<String> lines = new ArrayList<>(anyLines(game, random));
      int at = lines.size() - 1 - random.nextInt(1 + random.nextInt(lines.size()));
      String stray = Language.pick(random, anyLines(game, random));
      switch (random.nextInt(4)) {
        case 0 -> lines.remove(at);
        case 1 -> lines.set(at, stray);
        case 2 -> lines.add(stray);
        default -> lines.set(at, lines.get(at).replaceFirst("\\d", "" + random.nextInt(4)));
      }
      try {
        assertSound(rules.restore(String.join("\n", lines)), game);
      } catch (NotationException fault) {
        assertThat(fault.line()).isBetween(1, lines.size());
        Coverage.sometimes("unreadable", true);
      }
    }
  }

  private List<String> anyLines(Playthrough<S> game, Random random) {
    return Language.pick(random, game.states()).snapshot().lines().toList();
  }

  private void assertSound(GameState state, Playthrough<S> game) {
    List<GameState> states = new ArrayList<>(List.of(state));
    state.waitingOn().forEach(seat -> states.add(state.play(Move.resign(seat))));
    for (GameState next : states) {
      assertThatCode(() -> assertThat(next.rules().restore(next.snapshot())).isEqualTo(next))
          .doesNotThrowAnyException();
      assertThat(next.waitingOn().isEmpty()).isEqualTo(next.isOver());
    }
    Coverage.sometimes("another game", !game.states().contains(state));
  }

  @Property(seed = "10")
  public void aViewAndTheRightGuessMakeTheGame(@ForAll("games") Playthrough<S> game) {
    for (S state : game.states()) {
      List<Tile> undrawn = game.bag().subList(faceUp(state).size(), game.bag().size());
      assertThat(state.view().guess(Shuffle.exactly(undrawn))).isEqualTo(state);
      assertThat(state.view().guess(Shuffle.seeded(1)).view()).isEqualTo(state.view());
    }
  }

  @Property(seed = "11", tries = 40)
  public void nothingThatPlayersSeeDependsOnTheOrderOfTheUndrawnTiles(
      @ForAll("games") Playthrough<S> game, @ForAll Random random) {
    int moves = 1 + random.nextInt(1 + random.nextInt(game.attempts().size()));
    List<Attempt<S>> attempts = game.attempts().subList(0, moves);
    List<Tile> otherBag = new ArrayList<>(game.bag());
    int drawn = faceUp(last(attempts).after()).size();
    Collections.shuffle(otherBag.subList(drawn, otherBag.size()), random);
    GameState twin = game.start().rules().deal(game.start().seats().size(), tiles -> otherBag);

    assertThat(allThatIsSeen(twin, attempts)).isEqualTo(allThatIsSeen(game.start(), attempts));
    assertThat(twin.equals(game.start())).isEqualTo(otherBag.equals(game.bag()));
    Coverage.sometimes("the bags differ", !otherBag.equals(game.bag()) && moves > 10);
  }

  private List<Object> allThatIsSeen(GameState start, List<Attempt<S>> attempts) {
    List<Object> seen = new ArrayList<>();
    List<String> log =
        Logs.during(
            () -> {
              GameRecord<GameState> record = GameRecord.of(start);
              for (Attempt<S> attempt : attempts) {
                GameState state = record.state();
                Outcome<GameRecord<GameState>> outcome = record.attempt(attempt.move());
                seen.addAll(List.of(state.view(), state.toString(), state.hashCode()));
                seen.addAll(List.of(record.toString(), record.hashCode(), outcome.toString()));
                seen.addAll(List.of(outcome.events(), outcome.violations()));
                outcome.events().forEach(event -> seen.add(event.describe()));
                record = outcome.state();
              }
            });
    assertThat(log).hasSameSizeAs(attempts);
    seen.add(log);
    return seen;
  }

  protected static List<Seat> stillIn(GameState state) {
    return state.seats().stream().filter(seat -> !state.view().hasResigned(seat)).toList();
  }

  private static boolean beats(GameState state, Seat one, Seat other) {
    return state.score(one).total() > state.score(other).total();
  }

  private static List<Tile> sorted(List<Tile> tiles) {
    return tiles.stream().sorted().toList();
  }

  private static <T> T last(List<T> list) {
    return list.get(list.size() - 1);
  }
}
