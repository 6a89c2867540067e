package io.github.tilewright.testkit;

import static io.github.tilewright.testkit.RandomPlay.pick;

import io.github.tilewright.core.GameState;
import io.github.tilewright.core.Move;
import io.github.tilewright.core.NotationException;
import io.github.tilewright.core.Rules;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.View;
import io.github.tilewright.testkit.Playthrough.Attempt;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Function;

/** Checks that what a game writes reads back, and that it copes with what it never wrote. */
final class RoundTrips {
  private static final List<String> STRAY_WORDS =
      List.of("", "0", "-1", "9", "99999999999", "?", "a", "QZ", "É", "[", "{0}", "A".repeat(65));

  private RoundTrips() {}

  static void checkSnapshot(GameState state, Rules rules) {
    check("snapshot", state, GameState::snapshot, rules::restore);
  }

  static void checkView(View view, Rules rules) {
    check("view's text", view, View::toText, rules::parseView);
  }

  private static <T> void check(
      String what, T value, Function<T, String> write, Function<String, T> read) {
    String text = write.apply(value);
    T copy = Expect.noException(() -> read.apply(text), "This %s cannot be read:\n%s", what, text);
    if (copy.equals(value) && copy.hashCode() == value.hashCode()) {
      return;
    }
    Expect.equal(
        text,
        write.apply(copy),
        "This %s reads back as another game: the method read does not restore all that write wrote.",
        what);
    Expect.that(
        copy.equals(read.apply(text)) && !copy.equals(value),
        "The facts must compare and hash by value, but two readings of this %s differ:\n%s",
        what,
        text);
    throw new AssertionError(
        "This %s drops a field: the game that it reads back as has the same text, but other facts."
                .formatted(what)
            + " The method write must give every field of the facts.\n"
            + text);
  }

  static void checkMove(Attempt<?> attempt) {
    GameState state = attempt.before();
    Move move = attempt.move();
    View view = viewOfMover(attempt);
    String text;
    try {
      text = view.formatMove(move);
    } catch (IllegalArgumentException noSuchText) {
      Expect.that(!attempt.isAccepted(), "A legal move must have a text, unlike %s", attempt);
      return;
    }
    Move read =
        Expect.noException(
            () -> view.parseMove(move.seat(), text), "\"%s\" cannot be read for %s", text, attempt);
    Expect.equal(text, view.formatMove(read), "The text changes when read back, for %s", attempt);
    Expect.equal(
        attempt.outcome(),
        state.attempt(read),
        "\"%s\" reads back as a move that does something else than %s",
        text,
        attempt);
  }

  static View viewOfMover(Attempt<?> attempt) {
    GameState state = attempt.before();
    boolean seated = state.seats().contains(attempt.move().seat());
    return seated ? state.viewFor(attempt.move().seat()) : state.view();
  }

  /** Types a legal move wrongly, and returns whether the text could still be read. */
  static boolean mistype(Attempt<?> attempt, Random random) {
    String text = viewOfMover(attempt).formatMove(attempt.move());
    List<String> words = new ArrayList<>(List.of(text.split(" ")));
    int at = random.nextInt(words.size());
    switch (random.nextInt(3)) {
      case 0 -> words.set(at, pick(random, STRAY_WORDS));
      case 1 -> words.add(pick(random, random.nextBoolean() ? words : STRAY_WORDS));
      default -> words.set(at, words.get(at).substring(random.nextInt(words.get(at).length())));
    }
    String typed = String.join(" ", words);
    GameState state = attempt.before();
    return Expect.noException(
        () ->
            unlessUnreadable(typed, line -> state.parseMove(attempt.move().seat(), line))
                .map(state::attempt)
                .isPresent(),
        "Whatever is typed must be a move or a NotationException, unlike \"%s\" in this game:\n%s",
        typed,
        state);
  }

  /** Restores one of a game's snapshots with a line lost, added or changed, if it can be read. */
  static Optional<GameState> restoreDamaged(Playthrough<?> game, Random random) {
    List<String> lines = new ArrayList<>(pick(random, game.states()).snapshot().lines().toList());
    int at = lines.size() - 1 - random.nextInt(1 + random.nextInt(lines.size()));
    String stray = pick(random, pick(random, game.states()).snapshot().lines().toList());
    switch (random.nextInt(4)) {
      case 0 -> lines.remove(at);
      case 1 -> lines.set(at, stray);
      case 2 -> lines.add(stray);
      default -> lines.set(at, lines.get(at).replaceFirst("\\d", "" + random.nextInt(4)));
    }
    String text = String.join("\n", lines);
    return Expect.noException(
        () -> unlessUnreadable(text, game.start().rules()::restore).map(RoundTrips::checkSound),
        "The method read must refuse, through position.require, a snapshot that makes no game:\n%s",
        text);
  }

  /** Restores a snapshot with one word of a secret lost, added or changed, if it has secrets. */
  static void restoreDamagedSecret(GameState state, Random random, RandomPlay.MoveSource moves) {
    List<String> lines = new ArrayList<>(state.snapshot().lines().toList());
    List<String> secrets = lines.stream().filter(line -> line.startsWith("secrets ")).toList();
    if (secrets.isEmpty()) {
      return;
    }
    String line = pick(random, secrets);
    List<String> words = new ArrayList<>(List.of(line.split(" ")));
    int at = 2 + random.nextInt(words.size() - 1); // After the keyword and the seat.
    words.subList(at, Math.min(at + 1, words.size())).clear();
    words.add(at, pick(random, STRAY_WORDS));
    lines.set(lines.indexOf(line), String.join(" ", words));
    String text = String.join("\n", lines);
    Expect.noException(
        () ->
            unlessUnreadable(text, state.rules()::restore)
                .map(read -> checkPlayable(checkSound(read), random, moves)),
        "The method read must refuse a damaged secret, which position.dealer() shows it, unless the"
            + " game copes with it:\n%s",
        text);
  }

  /** Each player who is waited on moves, which may bring on a showdown. */
  private static GameState checkPlayable(
      GameState start, Random random, RandomPlay.MoveSource moves) {
    GameState state = start;
    for (Seat seat : start.waitingOn()) {
      View view = state.viewFor(seat);
      if (state.waitingOn().contains(seat)
          && !(view.listsMoves() && view.movesFor(seat).isEmpty())) {
        state = state.attempt(moves.move(view, seat, random)).state();
      }
    }
    return state;
  }

  private static GameState checkSound(GameState state) {
    for (View view : Tiles.views(state).stream().distinct().toList()) {
      view.toData();
      view.seats().forEach(view::score);
    }
    List<GameState> states = new ArrayList<>(List.of(state));
    state.waitingOn().forEach(seat -> states.add(state.play(Move.resign(seat))));
    for (GameState next : states) {
      checkSnapshot(next, next.rules());
      Expect.that(
          next.waitingOn().isEmpty() == next.isOver(),
          "A damaged snapshot led to a game that is not over, but waits on nobody:\n%s",
          next);
    }
    return state;
  }

  private static <T> Optional<T> unlessUnreadable(String text, Function<String, T> read) {
    try {
      return Optional.of(read.apply(text));
    } catch (NotationException fault) {
      Expect.that(
          fault.line() >= 1 && fault.line() <= Math.max(1, text.lines().count()),
          "The fault \"%s\" names a line that this text lacks:\n%s",
          String.valueOf(fault.getMessage()),
          text);
      return Optional.empty();
    }
  }
}
