package io.github.tilewright.testkit;

import io.github.tilewright.core.Event;
import io.github.tilewright.core.GameState;
import io.github.tilewright.core.Move;
import io.github.tilewright.core.Outcome;
import io.github.tilewright.core.PlainData;
import io.github.tilewright.core.Rules;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.Shuffle;
import io.github.tilewright.core.View;
import io.github.tilewright.core.Violation;
import io.github.tilewright.core.record.GameRecord;
import io.github.tilewright.core.record.RecordReader;
import io.github.tilewright.scoring.Tile;
import io.github.tilewright.testkit.Playthrough.Attempt;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.Provide;
import net.jqwik.api.statistics.StatisticsReport;

/**
 * What must hold for any game that is made with the kit, checked over some hundreds of random
 * games.
 *
 * <pre>{@code
 * class ClimbTest extends GameSuite {
 *   protected GameState deal(Random random, Shuffle shuffle) {
 *     return new Climb().builder().build().deal(1 + random.nextInt(4), shuffle);
 *   }
 * }
 * }</pre>
 *
 * <p>Tiles are conserved, and no move changes the state that it is made in. Legal moves are
 * accepted, games end, and players can resign. Snapshots, views, moves and records read back, and
 * damaged ones are refused. Nobody learns of the bag or of hidden tiles through a view, an event,
 * their data or their hashes. A plug-in may ask its view anything. A host can rule at any moment,
 * and idle moves are legal.
 *
 * <p>A failure says what is wrong, and jqwik prints the shortest record that it found to show it.
 */
@PropertyDefaults(tries = 40, edgeCases = EdgeCasesMode.NONE)
@StatisticsReport(onFailureOnly = true)
public abstract class GameSuite {
  private static final int OTHER_MOVES = 20;

  /** For the test class that extends this one. */
  protected GameSuite() {}

  /**
   * Deals a game with the shuffle that is given. Use the random numbers, and no others, to vary the
   * players and the house rules. For shorter games, deal with {@code tiles ->
   * shuffle.arrange(fewer)}.
   */
  protected abstract GameState deal(Random random, Shuffle shuffle);

  /**
   * A move for a player whom the game is waiting on, by default any legal one. A game that does not
   * list its moves must override this. The move may be illegal, as long as games come to an end.
   *
   * @param view the player's own
   */
  protected Move move(View view, Seat seat, Random random) {
    return RandomPlay.anyLegalMove(view, seat, random);
  }

  /**
   * Whether the rules mean a move to tell something of tiles that stay hidden, as when a guess is
   * answered with "two letters are right". Secrecy is checked up to the first such move. By default
   * there is none. Turning tiles face up needs no mention here.
   */
  protected boolean reveals(Move move) {
    return false;
  }

  /** Notes a case that the library's own games must meet. Another game may well have none. */
  void note(String what, boolean met) {}

  @Provide
  final Arbitrary<Playthrough<GameState>> games() {
    return RandomPlay.games(this::deal, this::move);
  }

  @Property(seed = "1")
  final void tilesAreConserved(@ForAll("games") Playthrough<GameState> game) {
    checkTiles(game, game.start(), "the deal");
    game.accepted().forEach(attempt -> checkTiles(game, attempt.after(), attempt));
    note("the bag is emptied", game.end().view().bagSize() == 0);
  }

  private static void checkTiles(Playthrough<?> game, GameState state, Object cause) {
    List<Tile> all = game.bag().stream().sorted().toList();
    for (View view : Tiles.views(state).stream().distinct().toList()) {
      List<Tile> found = Tiles.inSight(view);
      found.addAll(Tiles.ofKit(view).unseenTiles());
      if (!found.stream().sorted().toList().equals(all)) {
        throw new AssertionError(
            ("Each tile must be in the bag, hidden or in tilesOnTable, and only once. The game lost"
                    + " %s and gained %s by %s")
                .formatted(Tiles.minus(game.bag(), found), Tiles.minus(found, game.bag()), cause));
      }
    }
  }

  @Property(seed = "2")
  final void aMoveLeavesItsStateAsItWasAndAlwaysDoesTheSame(
      @ForAll("games") Playthrough<GameState> game) {
    GameState state = game.dealAgain(game.start().rules(), game.bag());
    for (Attempt<GameState> attempt : game.attempts()) {
      String before = state.snapshot();
      Outcome<? extends GameState> outcome = state.attempt(attempt.move());
      Expect.equal(
          before,
          state.snapshot(),
          "The facts must be immutable, but the move %s changed the state that it was made in.",
          attempt.move());
      Expect.that(
          outcome.isAccepted() || (outcome.state().equals(state) && outcome.events().isEmpty()),
          "A refusal must change nothing, unlike that of %s",
          attempt);
      Expect.equal(
          attempt.outcome(),
          outcome,
          "A game must use no chance but the bag's, and its facts and events must be immutable and"
              + " compare by value. A second game from the same deal differs after %s",
          attempt);
      state = outcome.state();
    }
    note("many refusals", game.attempts().size() - game.accepted().size() > 10);
  }

  @Property(seed = "3", tries = 20)
  final void aClientWithOnlyTheTextOfItsViewJudgesMovesAsTheGameDoes(
      @ForAll("games") Playthrough<GameState> game) {
    Rules rules = rulesFromText(game);
    for (Attempt<GameState> attempt : game.attempts()) {
      View sent = rules.parseView(RoundTrips.viewOfMover(attempt).toText());
      Expect.equal(
          attempt.violations(),
          sent.check(attempt.move()),
          "A view that was read from its text gives another verdict on %s",
          attempt);
    }
    note("a refusal", game.attempts().size() - game.accepted().size() > 1);
  }

  @Property(seed = "4")
  final void everyGameEndsAndItsLastEventSaysWhoWon(@ForAll("games") Playthrough<GameState> game) {
    GameState end = game.end();
    Expect.that(
        end.isOver(),
        "The game has not ended after %s random moves, of which %s were legal:\n%s",
        game.attempts().size(),
        game.accepted().size(),
        end);
    for (Attempt<GameState> attempt : game.accepted()) {
      GameState after = attempt.after();
      List<Event.GameEnded> ended = attempt.events(Event.GameEnded.class);
      Expect.that(
          after.isOver()
              ? ended.size() == 1
                  && attempt.events().indexOf(ended.get(0)) == attempt.events().size() - 1
                  && ended.get(0).winners().equals(after.winners())
                  && after.waitingOn().isEmpty()
              : ended.isEmpty() && after.winners().isEmpty(),
          "Only the end has winners, and its last event names them. There are the winners %s and"
              + " the events %s after %s",
          after.winners(),
          attempt.events(),
          attempt);
    }
    for (View view : Tiles.views(end)) {
      Expect.equal(end.view(), view, "A finished game must look the same to everybody.");
    }
    Coverage.sometimes("a game ends with no resignation", stillIn(end).equals(end.seats()));
  }

  @Property(seed = "6", tries = 60)
  final void aPlayerWhoResignsMovesNoMoreAndTheLastOneLeftWins(
      @ForAll("games") Playthrough<GameState> game) {
    for (Attempt<GameState> attempt : game.accepted()) {
      Seat mover = attempt.move().seat();
      GameState after = attempt.after();
      List<Seat> left = stillIn(after);
      Expect.that(
          stillIn(attempt.before()).contains(mover)
              && after.view().hasResigned(mover) == (attempt.move() instanceof Move.Resign)
              && left.containsAll(after.waitingOn())
              && left.containsAll(after.winners()),
          "A player who has resigned can neither move nor win. That is not so after %s",
          attempt);
      Expect.that(
          left.size() != (after.seats().size() == 1 ? 0 : 1)
              || (after.isOver() && after.winners().equals(left)),
          "The last player left must win, but the winners are %s after %s",
          after.winners(),
          attempt);
    }
    int left = stillIn(game.end()).size();
    boolean resigned = left < game.end().seats().size();
    Coverage.sometimes("a player resigns", resigned);
    note("resigning ends it", resigned && left == 1);
    note("the rest play on", resigned && left > 1);
  }

  @Property(seed = "7", tries = 30)
  final void everySnapshotAndViewReadsBackEqual(@ForAll("games") Playthrough<GameState> game) {
    Rules rules = rulesFromText(game);
    for (GameState state : game.states()) {
      RoundTrips.checkSnapshot(state, rules);
      Tiles.views(state).stream().distinct().forEach(view -> RoundTrips.checkView(view, rules));
    }
    note("a custom set", !rules.tiles().name().equals("english"));
    note("a resignation", !stillIn(game.end()).equals(game.end().seats()));
  }

  @Property(seed = "8")
  final void everyMoveReadsBackAsOneThatDoesTheSame(@ForAll("games") Playthrough<GameState> game) {
    game.attempts().forEach(RoundTrips::checkMove);
  }

  @Property(seed = "9")
  final void aRecordReadsBackEqualFromAnyStateToAnyOther(
      @ForAll("games") Playthrough<GameState> game, @ForAll Random random) {
    List<GameState> states = game.states();
    int to = random.nextBoolean() ? states.size() - 1 : random.nextInt(states.size());
    int from = random.nextBoolean() ? 0 : random.nextInt(to + 1);
    GameRecord<GameState> record = GameRecord.of(states.get(from));
    for (Attempt<GameState> attempt : game.accepted().subList(from, to)) {
      record = record.play(attempt.move());
    }
    String text = record.toText();

    GameRecord<GameState> read =
        Expect.noException(
            () -> reader(game).parse(text).orElseThrow(), "This record does not replay:\n%s", text);
    Expect.that(
        read.equals(record)
            && read.state().equals(states.get(to))
            && game.record().upTo(to).state().equals(states.get(to)),
        "This record replays as another game than the one that wrote it:\n%s",
        text);
    Coverage.sometimes("a record of a whole game", from == 0 && read.state().isOver());
    note("the middle of one", from > 0 && !read.state().isOver());
  }

  @Property(seed = "10", tries = 20)
  final void aViewAndTheRightGuessMakeTheGame(@ForAll("games") Playthrough<GameState> game) {
    boolean hasDice = RandomPlay.hasSeed(game.start());
    for (GameState state : game.states()) {
      List<View> views = Tiles.views(state);
      boolean onlyTilesAreHidden =
          !hasDice
              && state.seats().stream()
                  .allMatch(seat -> Tiles.ofKit(state.viewFor(seat)).secrets(seat).isEmpty());
      for (View view : views.stream().distinct().toList()) {
        GameState any = view.guess(Shuffle.seeded(1));
        Expect.equal(
            view,
            Tiles.views(any).get(views.indexOf(view)),
            "A guess must look just like the view that it was made from.");
        GameState right = view.guess(Shuffle.exactly(Tiles.unseenInOrder(state, view)));
        Expect.that(
            right.equals(state) || !onlyTilesAreHidden,
            "With the right order of the unseen tiles, this view must give the game:\n%s",
            view);
      }
    }
  }

  @Property(seed = "11", tries = 30)
  final void nobodyLearnsOfTheBagOrOfHiddenTiles(
      @ForAll("games") Playthrough<GameState> game, @ForAll Random random) {
    int longest = 0;
    for (int twins = 0; twins < 3; twins++) {
      longest = Math.max(longest, new Secrecy(game, random).check(this::reveals));
    }
    note("the bags differ for over ten moves", longest > 10);
    for (Attempt<GameState> attempt : game.accepted()) {
      if (!reveals(attempt.move())) {
        Exchanges.check(attempt, () -> otherMoves(attempt, random));
      }
    }
  }

  private List<? extends Move> otherMoves(Attempt<?> attempt, Random random) {
    View view = RoundTrips.viewOfMover(attempt);
    Seat seat = attempt.move().seat();
    if (!view.listsMoves()) {
      return Stream.generate(() -> move(view, seat, random)).limit(OTHER_MOVES).toList();
    }
    Object type = view.toData(attempt.move()).get("type");
    List<Move> moves = new ArrayList<>(view.movesFor(seat));
    Collections.shuffle(moves, random);
    return moves.stream()
        .filter(move -> Objects.equals(type, view.toData(move).get("type")))
        .limit(OTHER_MOVES)
        .toList();
  }

  @Property(seed = "12", tries = 30)
  final void aDamagedSnapshotIsUnreadableOrElseASoundGame(
      @ForAll("games") Playthrough<GameState> game, @ForAll Random random) {
    for (int i = 0; i < 20; i++) {
      Optional<GameState> read = RoundTrips.restoreDamaged(game, random);
      Coverage.sometimes("a damaged snapshot is unreadable", read.isEmpty());
      note("another game", read.isPresent() && !game.states().contains(read.get()));
    }
  }

  @Property(seed = "18", tries = 15)
  final void aDamagedSecretIsUnreadableOrElseHarmless(
      @ForAll("games") Playthrough<GameState> game, @ForAll Random random) {
    for (int i = 0; i < 20; i++) {
      RoundTrips.restoreDamagedSecret(RandomPlay.pick(random, game.states()), random, this::move);
    }
  }

  @Property(seed = "19", tries = 15)
  final void aHostCanRuleAtAnyMomentAndIdleMovesAreLegal(
      @ForAll("games") Playthrough<GameState> game, @ForAll Random random) {
    List<GameState> states = game.states().stream().filter(state -> !state.isOver()).toList();
    Coverage.sometimes("a game is ruled on", !states.isEmpty());
    for (int at = 0; at < states.size(); at++) {
      GameState state = states.get(at);
      note("an idle move", Rulings.checkIdleMoves(state));
      // The first and the last moment, and a few between.
      if (at == 0 || at == states.size() - 1 || random.nextInt(states.size()) < 3) {
        Rulings.checkEndings(state);
        Rulings.checkForfeit(state, RandomPlay.pick(random, stillIn(state)));
      }
    }
  }

  @Property(seed = "13", tries = 20)
  final void aMistypedMoveIsUnreadableOrElseJudged(
      @ForAll("games") Playthrough<GameState> game, @ForAll Random random) {
    List<Boolean> readable =
        game.accepted().stream().map(attempt -> RoundTrips.mistype(attempt, random)).toList();
    Coverage.sometimes("a mistyped move is unreadable", readable.contains(false));
    note("a mistyped move is judged", readable.contains(true));
  }

  @Property(seed = "14", tries = 15)
  final void theLegalMovesAreListedOnceAndCanBePlayed(
      @ForAll("games") Playthrough<GameState> game, @ForAll Random random) {
    if (!game.start().view().listsMoves()) {
      return;
    }
    for (GameState state : game.states()) {
      for (Seat seat : state.waitingOn()) {
        List<Move> moves = new ArrayList<>(state.viewFor(seat).movesFor(seat));
        Expect.that(
            new HashSet<>(moves).size() == moves.size()
                && moves.stream().allMatch(move -> move.seat().equals(seat))
                && !moves.contains(Move.resign(seat)),
            "The moves of %s must be their own, each once and without resigning, unlike %s in:\n%s",
            seat,
            moves,
            state);
        Collections.shuffle(moves, random);
        for (Move move : moves.subList(0, Math.min(moves.size(), 5))) {
          Expect.noException(
              () -> state.play(move), "%s is listed, but cannot be played in:\n%s", move, state);
        }
      }
    }
  }

  @Property(seed = "15", tries = 8)
  final void aPlugInMayAskItsViewAnything(@ForAll("games") Playthrough<GameState> game) {
    Coverage.sometimes("a plug-in is called", new CuriousPlugIns().check(game));
  }

  @Property(seed = "16", tries = 15)
  final void dataIsPlainAndSentencesAreFilledIn(@ForAll("games") Playthrough<GameState> game) {
    for (Attempt<GameState> attempt : game.attempts()) {
      for (PlainData data : List.of(attempt.move(), attempt.outcome())) {
        Expect.that(
            isPlain(data.toData()),
            "Data may hold only maps, lists, strings, numbers and booleans, unlike %s",
            data.toData());
      }
      List<String> sentences = new ArrayList<>(List.of(Violation.explain(attempt.violations())));
      attempt.events().forEach(event -> sentences.add(event.describe()));
      for (String sentence : sentences) {
        Expect.that(
            !sentence.matches(".*\\{\\w+[:}].*"),
            "The phrase \"%s\" names a value that it was not given.",
            sentence);
      }
    }
  }

  private static boolean isPlain(Object data) {
    if (data instanceof Map<?, ?> map) {
      return map.keySet().stream().allMatch(String.class::isInstance)
          && map.values().stream().allMatch(GameSuite::isPlain);
    }
    return data instanceof List<?> list
        ? list.stream().allMatch(GameSuite::isPlain)
        : data instanceof String || data instanceof Number || data instanceof Boolean;
  }

  private static RecordReader reader(Playthrough<?> game) {
    return RecordReader.standard().withRules(game.start().rules());
  }

  /** The rules as a client would come by them. */
  private static Rules rulesFromText(Playthrough<?> game) {
    return reader(game).rulesOf(game.start().view().toText());
  }

  static List<Seat> stillIn(GameState state) {
    return state.seats().stream().filter(seat -> !state.view().hasResigned(seat)).toList();
  }
}
