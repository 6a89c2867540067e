package io.github.tilewright.examples.playthroughs;

import io.github.tilewright.anagrams.Anagrams;
import io.github.tilewright.core.Event;
import io.github.tilewright.core.GameState;
import io.github.tilewright.core.Move;
import io.github.tilewright.core.Outcome;
import io.github.tilewright.core.Rules;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.Shuffle;
import io.github.tilewright.core.View;
import io.github.tilewright.core.kit.AbstractMove;
import io.github.tilewright.core.record.GameRecord;
import io.github.tilewright.core.record.RecordReader;
import java.util.List;
import java.util.Optional;

/** One seeded game under random rules, with illegal moves and damaged texts among the good ones. */
public final class Playthrough {
  /** How many games are stored. Their seeds count from 0. */
  public static final int STORED = 1_000;

  private static final List<String> GAMES = List.of("inkwell", "take-two", "anagrams", "climb");
  private static final int MAX_ATTEMPTS = 70;

  private final Transcript out = new Transcript();
  private final Dice dice;
  private final Driver driver;
  private final Damage damage;

  private Playthrough(int seed) {
    dice = new Dice(seed);
    damage = new Damage(dice);
    driver =
        switch (gameOf(seed)) {
          case "inkwell" -> new InkwellDriver(dice, out);
          case "take-two" -> new TakeTwoDriver(dice, out);
          case "anagrams" -> new ListedDriver(Anagrams.GAME, dice, out);
          default -> new ListedDriver(new Climb(), dice, out);
        };
  }

  /** The name of the game that a seed plays. */
  public static String gameOf(int seed) {
    return GAMES.get(seed % GAMES.size());
  }

  /** Plays a seed's game, and gives all that a caller could see of it. */
  public static String transcript(int seed) {
    Playthrough game = new Playthrough(seed);
    game.play();
    return game.out.toString();
  }

  /** A seed's line in {@code digests.txt}: the seed, its game, and its transcript's FNV-1a hash. */
  public static String digest(int seed) {
    String transcript = transcript(seed);
    long hash = 0xCBF29CE484222325L;
    for (int i = 0; i < transcript.length(); i++) {
      hash = (hash ^ transcript.charAt(i)) * 0x100000001B3L;
    }
    return seed + " " + gameOf(seed) + " " + Long.toHexString(hash);
  }

  private void play() {
    Rules rules = new RandomRules(dice, driver).rules(out);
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
      if (dice.oneIn(150)) {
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
    View view = state.seats().contains(move.seat()) ? state.viewFor(move.seat()) : state.view();
    out.attempt("move", () -> move.seat().number() + " " + view.formatMove(move));
    if (move instanceof AbstractMove) {
      out.print("move data", move, Transcript.released(move.toData()));
    }
    Outcome<GameRecord<GameState>> outcome = record.attempt(move);
    out.print("outcome", outcome.isAccepted(), view.check(move).equals(outcome.violations()));
    if (!outcome.isAccepted()) {
      out.printViolations(outcome.violations());
      out.attempt("played", () -> state.play(move));
      return outcome.state();
    }
    for (Event event : outcome.events()) {
      out.print("event", event.describe(record::nameOf), Transcript.released(event.toData()));
    }
    if (dice.oneIn(5) || outcome.state().state().isOver()) {
      describe(outcome.state().state());
    }
    return outcome.state();
  }

  /** Mostly a sensible move, but often a wild one, a mistyped one or another game's. */
  private Optional<Move> chooseMove(GameState state) {
    List<Seat> awaited = state.waitingOn();
    Seat anyone = Seat.of(dice.between(0, state.seats().size() + 1));
    if (dice.oneIn(150)) {
      return Optional.of(Move.resign(anyone));
    }
    if (dice.oneIn(60)) {
      return Optional.of(driver.otherGamesMove(anyone));
    }
    if (awaited.isEmpty() || dice.oneIn(4)) {
      Seat seat = awaited.isEmpty() || dice.oneIn(5) ? anyone : dice.pick(awaited);
      return Optional.of(driver.wildMove(state.view(), seat));
    }
    Seat mover = dice.pick(awaited);
    View view = state.viewFor(mover);
    Move move = driver.sensibleMove(view, mover);
    if (dice.oneIn(2)) {
      return Optional.of(move);
    }
    String text = out.attempt("to type", () -> view.formatMove(move)).orElse("");
    String typed = dice.oneIn(4) ? damage.line(text) : text;
    out.print("typed", typed);
    return out.attempt("parsed", () -> view.formatMove(state.parseMove(mover, typed)))
        .map(readable -> state.parseMove(mover, typed));
  }

  private void describe(GameState state) {
    View view = state.view();
    out.print("snapshot", state.snapshot());
    out.print("table", view.bagSize(), view.waitingOn(), view.isOver(), view.winners());
    Seat seat = dice.pick(view.seats());
    out.print("seat", seat, view.hasResigned(seat));
    out.printScore(state.viewFor(seat).score(seat));
    driver.describe(state.viewFor(seat));
  }

  /** Reads the game back from each of its texts, whole and then damaged. */
  private void readTexts(GameRecord<GameState> record) {
    GameState state = record.state();
    Rules rules = state.rules();
    RecordReader reader = RecordReader.standard().withRules(rules);
    out.print("record", record, record.toText(), record.names());
    out.print("view", state.view().toText(), state, Transcript.released(state.toData()));
    out.print("guess", state.view().guess(shuffle()).snapshot());
    out.attempt("restored", () -> rules.restore(state.snapshot()).equals(state));
    out.attempt("view read", () -> rules.parseView(state.view().toText()).equals(state.view()));
    out.attempt("replayed", () -> reader.parse(record.toText()).record().equals(record));
    out.attempt("earlier", () -> record.upTo(dice.between(0, 8)).toText());
    for (int i = 0; i < 2; i++) {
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
