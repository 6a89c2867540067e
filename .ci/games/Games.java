import io.github.tilewright.core.Event;
import io.github.tilewright.core.GameState;
import io.github.tilewright.core.Move;
import io.github.tilewright.core.Outcome;
import io.github.tilewright.core.Rules;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.Shuffle;
import io.github.tilewright.core.View;
import io.github.tilewright.core.record.GameRecord;
import io.github.tilewright.core.record.RecordReader;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/**
 * Plays seeded games through the API of 1.0.0, and prints all that a caller could see of them.
 * {@code .ci/compare-games} compares what two versions of the library print.
 *
 * <p>The arguments are the number of games and, optionally, the first seed.
 */
public final class Games {
  private static final int MAX_ATTEMPTS = 160;
  private static final int FULL_RUN = 1_000;
  private static final List<String> MUST_OCCUR =
      List.of(
          """
          wrong-game game-over no-such-seat resigned not-letters not-a-word not-your-turn
          no-such-word rack-full not-in-inkwell too-short too-long letters-missing drops-letters
          not-longer not-rearranged already-written must-move wrong-phase stale out-of-bounds
          tiles-missing tiles-left not-connected no-choice no-such-piece bare-s fussy
          LetterTaken InkwellRefilled WordWritten WordStolen FlourishGained Passed TurnBegan
          Readied BuildingBegan TilesDrawn GridLaid Called GotStuck BuildingEnded PieceKept
          Resigned GameEnded NotationException IllegalMoveException
          """
              .split("\\s+"));

  private final Dice dice;
  private final Transcript out;
  private final Driver driver;
  private final RandomRules randomRules;
  private final Damage damage;

  private Games(long seed, Transcript out) {
    this.dice = new Dice(seed);
    this.out = out;
    this.driver = seed % 2 == 0 ? new InkwellDriver(dice, out) : new TakeTwoDriver(dice, out);
    this.randomRules = new RandomRules(dice, driver);
    this.damage = new Damage(dice);
  }

  /** Prints the transcript. A full run fails if some refusal or event never occurred. */
  public static void main(String[] args) {
    long first = args.length > 1 ? Long.parseLong(args[1]) : 0;
    Transcript out = new Transcript();
    int games = Integer.parseInt(args[0]);
    for (long seed = first; seed < first + games; seed++) {
      out.printGame(seed, new Games(seed, out)::play);
    }
    if (games >= FULL_RUN) {
      out.requireOccurred(MUST_OCCUR);
    }
  }

  private void play() {
    Rules rules = randomRules.rules(out);
    describe(rules);
    int players = dice.oneIn(10) ? dice.between(1, 8) : dice.between(1, 3);
    Optional<GameState> start = out.attempt("deal", () -> rules.deal(players, shuffle()));
    if (start.isEmpty()) {
      return;
    }
    GameRecord<GameState> record = GameRecord.of(start.get());
    if (dice.oneIn(2)) {
      record = record.withName(Seat.of(1), dice.pick("Ada", "  Zo\u00eb  de Wit ", "# 1", "a\tb"));
    }
    for (int attempt = 0; attempt < MAX_ATTEMPTS && !record.state().isOver(); attempt++) {
      record = attemptMove(record);
      if (dice.oneIn(25)) {
        readTexts(record);
      }
    }
    if (record.state().isOver()) {
      attemptMove(record);
    }
    readTexts(record);
  }

  private void describe(Rules rules) {
    out.print("rules", rules, rules.game(), rules.tiles(), rules.validatorNames());
    out.print("lexicon", rules.lexicon().name(), rules.lexicon().fingerprint());
    out.print("house rules", rules.houseRules());
    out.print("rebuilt", rules.toBuilder().build().equals(rules));
  }

  private GameRecord<GameState> attemptMove(GameRecord<GameState> record) {
    GameState state = record.state();
    Optional<Move> chosen = chooseMove(state);
    if (chosen.isEmpty()) {
      return record;
    }
    Move move = chosen.get();
    out.print("move", move, move.getClass().getSimpleName());
    out.attempt("formatted", () -> state.view().formatMove(move));
    Outcome<GameRecord<GameState>> outcome = record.attempt(move);
    out.print("outcome", outcome, state.view().check(move).equals(outcome.violations()));
    if (!outcome.isAccepted()) {
      out.printViolations(outcome.violations());
      out.attempt("played", () -> state.play(move));
      return outcome.state();
    }
    GameState next = outcome.state().state();
    outcome.events().forEach(event -> describe(event, record));
    describe(next);
    return outcome.state();
  }

  /** Mostly a sensible move, but often a wild one, a mistyped one or another game's. */
  private Optional<Move> chooseMove(GameState state) {
    List<Seat> awaited = state.waitingOn();
    Seat anyone = Seat.of(dice.between(0, state.seats().size() + 1));
    if (dice.oneIn(120)) {
      return Optional.of(Move.resign(anyone));
    }
    if (dice.oneIn(60)) {
      return Optional.of(driver.otherGamesMove(anyone));
    }
    if (awaited.isEmpty() || dice.oneIn(4)) {
      Seat seat = awaited.isEmpty() || dice.oneIn(5) ? anyone : dice.pick(awaited);
      return Optional.of(driver.wildMove(state.view(), seat));
    }
    Move move = driver.sensibleMove(state.view(), dice.pick(awaited));
    if (dice.oneIn(2)) {
      return Optional.of(move);
    }
    String text = out.attempt("to type", () -> state.view().formatMove(move)).orElse("");
    String typed = dice.oneIn(4) ? damage.line(text) : text;
    out.print("typed", typed);
    return out.attempt("parsed", () -> state.parseMove(move.seat(), typed));
  }

  private void describe(Event event, GameRecord<GameState> record) {
    out.print("event", event, event.describe(), event.describe(record::nameOf));
    // An event is one of the interfaces of 1.0.0, whose methods give its facts.
    for (Class<?> kind : driver.eventKinds()) {
      if (kind.isInstance(event)) {
        out.noteOccurred(kind.getSimpleName());
        out.print(kind.getSimpleName(), factsOf(event, kind));
      }
    }
  }

  private static Map<String, Object> factsOf(Event event, Class<?> kind) {
    Map<String, Object> facts = new TreeMap<>();
    for (String name : "seat letter place word before after tiles grid piece winners".split(" ")) {
      try {
        facts.put(name, kind.getMethod(name).invoke(event));
      } catch (NoSuchMethodException notOfThisKind) {
        continue;
      } catch (ReflectiveOperationException e) {
        throw new IllegalStateException(e);
      }
    }
    return facts;
  }

  private void describe(GameState state) {
    View view = state.view();
    out.print("snapshot", state.snapshot());
    out.print("table", view.bagSize(), view.waitingOn(), view.isOver(), view.winners());
    for (Seat seat : view.seats()) {
      out.print("seat", seat, view.hasResigned(seat));
      out.printScore(view.score(seat));
    }
    driver.describe(view);
  }

  /** Reads the game back from each of its texts, whole and then damaged. */
  private void readTexts(GameRecord<GameState> record) {
    GameState state = record.state();
    Rules rules = state.rules();
    RecordReader reader = randomRules.reader();
    out.print("record", record, record.toText(), record.names());
    out.print("view", state.view().toText(), state, state.view());
    out.print("guess", state.view().guess(shuffle()).snapshot());
    out.attempt("restored", () -> rules.restore(state.snapshot()).equals(state));
    out.attempt("view read", () -> rules.parseView(state.view().toText()).equals(state.view()));
    out.attempt("replayed", () -> reader.parse(record.toText()).record().equals(record));
    out.attempt("no plug-ins", () -> RecordReader.standard().rulesOf(state.snapshot()));
    out.attempt("earlier", () -> record.upTo(dice.between(0, 8)).moves());
    for (int i = 0; i < 4; i++) {
      String snapshot = damage.text(state.snapshot());
      out.print("damaged snapshot", snapshot);
      out.attempt("restored", () -> rules.restore(snapshot).snapshot());
      out.attempt("read", () -> reader.parse(snapshot).record().state().snapshot());
    }
    String view = damage.text(state.view().toText());
    out.print("damaged view", view);
    out.attempt("view read", () -> rules.parseView(view).toText());
    String text = damage.text(record.toText());
    out.print("damaged record", text);
    out.attempt("replayed", () -> reader.parse(text))
        .ifPresent(replay -> out.attempt("ends", () -> replay.orElseThrow().state().snapshot()));
  }

  private Shuffle shuffle() {
    return Shuffle.seeded(dice.between(0, 1_000_000));
  }
}
