package io.github.tilewright.examples.embedding;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.tilewright.bots.Advisor;
import io.github.tilewright.bots.BotOptions;
import io.github.tilewright.bots.Hint;
import io.github.tilewright.core.Game;
import io.github.tilewright.core.GameState;
import io.github.tilewright.core.HouseRule;
import io.github.tilewright.core.Move;
import io.github.tilewright.core.NotationException;
import io.github.tilewright.core.Outcome;
import io.github.tilewright.core.Rules;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.Shuffle;
import io.github.tilewright.core.View;
import io.github.tilewright.core.inkwell.InkwellView;
import io.github.tilewright.core.record.GameRecord;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** All that a host would send or say in some short seeded games, stray moves included. */
final class RandomGames {
  static final List<String> GAMES = List.of("inkwell", "take-two", "anagrams");

  private static final int SEEDS = 4;
  private static final int TILES = 26;
  private static final List<String> STRAY =
      List.of(
          "",
          "tke",
          "take",
          "take 7",
          "take E/0",
          "take E/3",
          "write c4t",
          "write QI",
          "pass on",
          "pass",
          "steal",
          "steal CAT",
          "steal CAT CATS",
          "ready",
          "call 99",
          "call x",
          "call",
          "stuck",
          "lay",
          "lay ?",
          "lay QQ",
          "lay A 0,0 B",
          "lay 99999,0 A",
          "keep x",
          "keep 9,9",
          "dump Q",
          "flip",
          "done");

  /** Outcomes, moves as their views give them, hints, risks, records and NotationExceptions. */
  static final List<Object> SEEN = playAll();

  private final List<Object> seen;
  private final Random random;
  private final Advisor advisor;
  private final List<String> texts = new ArrayList<>(STRAY);
  private GameRecord<GameState> record;
  private GameState state;

  /** A move, and the view in which it was made. */
  record Attempt(View view, Move move) {}

  private RandomGames(Game game, int seed, List<Object> seen) {
    this.seen = seen;
    random = new Random(seed);
    Rules.Builder builder = game.builder();
    for (HouseRule rule : game.houseRules()) {
      if (!rule.choices().isEmpty() && seed % 2 == 1) {
        String last = rule.choices().get(rule.choices().size() - 1);
        builder.houseRule(rule.name(), rule.min().isPresent() ? "4" : last);
      }
    }
    Rules rules = builder.build();
    advisor = Advisor.of(rules, BotOptions.defaults().withSteps(100));
    state = rules.deal(2 + seed / 3, all -> Shuffle.seeded(seed).arrange(all).subList(0, TILES));
    record = GameRecord.of(state);
  }

  /** One of the games, played to its end. */
  static GameRecord<GameState> recordOf(String game) {
    return seen(GameRecord.class).stream()
        .map(record -> ((GameRecord<?>) record).as(GameState.class))
        .filter(record -> record.state().rules().game().equals(game))
        .findFirst()
        .orElseThrow();
  }

  /** Never none, or a loop over them would check nothing. */
  static <T> List<T> seen(Class<T> kind) {
    List<T> found = SEEN.stream().filter(kind::isInstance).map(kind::cast).toList();
    assertThat(found).as(kind.getSimpleName()).isNotEmpty();
    return found;
  }

  private static List<Object> playAll() {
    List<Object> seen = new ArrayList<>();
    for (String game : GAMES) {
      for (int seed = 0; seed < SEEDS; seed++) {
        new RandomGames(Game.named(game), seed, seen).play();
      }
    }
    return seen;
  }

  private void play() {
    if (state.seats().size() > 2) {
      attempt(Move.resign(Seat.of(3)));
    }
    while (!state.isOver()) {
      attemptStrayText();
      if (!state.isOver()) {
        attempt(chooseMove());
      }
    }
    attemptStrayText();
    seen.add(record);
    if (state.view() instanceof InkwellView table) {
      table.page().forEach(word -> seen.add(advisor.risk(table, word)));
    }
  }

  private void attemptStrayText() {
    Seat seat = random.nextInt(10) == 0 ? Seat.of(9) : anyOf(state.seats());
    try {
      attempt(state.parseMove(seat, anyOf(texts)));
    } catch (NotationException e) {
      seen.add(e);
    }
  }

  private Move chooseMove() {
    Seat seat = anyOf(state.waitingOn());
    View view = state.viewFor(seat);
    List<Hint> hints = advisor.hints(view, seat);
    hints.stream().limit(1).forEach(seen::add);
    if (view instanceof InkwellView table && !table.page().isEmpty()) {
      seen.add(advisor.risk(table, anyOf(table.page())));
    }
    if (!hints.isEmpty() && (!view.listsMoves() || random.nextBoolean())) {
      return hints.get(0).move();
    }
    // A player of Anagrams who waits for another's flip may have nothing to do.
    return view.movesFor(seat).isEmpty() ? chooseMove() : anyOf(view.movesFor(seat));
  }

  private void attempt(Move move) {
    Outcome<? extends GameState> outcome = state.attempt(move);
    texts.add(state.view().formatMove(move));
    seen.add(new Attempt(state.view(), move));
    seen.add(outcome.map(GameState::view));
    state = outcome.state();
    record = record.attempt(move).state();
  }

  private <T> T anyOf(List<T> items) {
    return items.get(random.nextInt(items.size()));
  }
}
