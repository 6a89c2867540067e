package io.github.tilewright.examples.benchmarks;

import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import io.github.tilewright.anagrams.Anagrams;
import io.github.tilewright.bots.Advisor;
import io.github.tilewright.bots.BotOptions;
import io.github.tilewright.bots.Bots;
import io.github.tilewright.bots.Level;
import io.github.tilewright.core.GameState;
import io.github.tilewright.core.Move;
import io.github.tilewright.core.Rules;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.Shuffle;
import io.github.tilewright.core.Violation;
import io.github.tilewright.core.inkwell.Inkwell;
import io.github.tilewright.core.inkwell.InkwellMove;
import io.github.tilewright.core.inkwell.InkwellProposal;
import io.github.tilewright.core.inkwell.InkwellState;
import io.github.tilewright.core.record.GameRecord;
import io.github.tilewright.scoring.Tile;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleSupplier;

/** Bots in positions that have very many moves, and the review of a game. */
final class BotJobs {
  private static final Seat MOVER = Seat.of(1);
  private static final int POSITIONS = 3;
  private static final int REVIEWED_MOVES = 100;
  private static final List<String> WORDS =
      List.of("CAT", "RED", "RAIN", "LIME", "WING", "STONE", "HOUSE", "BOARD");
  private static final BotOptions UNLIMITED = BotOptions.defaults().withSteps(Long.MAX_VALUE);
  private static final BotOptions HURRIED = BotOptions.defaults().withTime(Duration.ofMillis(20));

  private BotJobs() {}

  /** The mean time that the greedy bot takes to find its best move. */
  static DoubleSupplier best(String game) {
    List<GameState> positions = positions(game);
    return Jobs.timed(
        positions.size(),
        sink -> positions.forEach(at -> sink.take(choose(at, Level.GREEDY, UNLIMITED))));
  }

  /** The longest that a bot takes, in any position, when it is given 20 ms. */
  static DoubleSupplier hurried(String game, Level level) {
    List<DoubleSupplier> moves =
        positions(game).stream()
            .map(at -> Jobs.timed(1, sink -> sink.take(choose(at, level, HURRIED))))
            .toList();
    return () -> moves.stream().mapToDouble(DoubleSupplier::getAsDouble).max().orElseThrow();
  }

  /** The smallest share of the best gain that the greedy bot finds in 20 ms, in any position. */
  static DoubleSupplier shareOfBest(String game) {
    Map<GameState, Integer> best = Maps.toMap(positions(game), at -> gain(at, UNLIMITED));
    return () ->
        best.entrySet().stream()
            .mapToDouble(at -> (double) gain(at.getKey(), HURRIED) / at.getValue())
            .min()
            .orElseThrow();
  }

  /** The time that {@link Squares} takes to list its candidates, which no bot can save. */
  static DoubleSupplier listing() {
    Squares.Board board = (Squares.Board) Squares.halfPlayed().view();
    return Jobs.timed(1, sink -> sink.take(board.candidates(MOVER)));
  }

  private static Move choose(GameState at, Level level, BotOptions options) {
    return Bots.of(at.rules(), level, options).choose(at.viewFor(MOVER), MOVER).orElseThrow();
  }

  private static int gain(GameState at, BotOptions options) {
    return lead(at.play(choose(at, Level.GREEDY, options)), MOVER) - lead(at, MOVER);
  }

  /** A player's score less the other's, in a game for two. */
  static int lead(GameState game, Seat seat) {
    return game.score(seat).total() - game.score(Seat.of(3 - seat.number())).total();
  }

  private static List<GameState> positions(String game) {
    return switch (game) {
      case "anagrams" -> crowded(Anagrams.standard(), "pool", 25);
      case "must-steal" ->
          crowded(
              Inkwell.builder().rackSize(12).validator("must-steal", BotJobs::mustSteal).build(),
              "rack 1",
              12);
      default -> List.of(Squares.halfPlayed());
    };
  }

  /** A costly validator: it lists the moves to learn whether a steal was possible. */
  private static List<Violation> mustSteal(InkwellProposal proposal) {
    return !proposal.isSteal()
            && proposal.view().legalMoves().stream().anyMatch(InkwellMove.Steal.class::isInstance)
        ? List.of(Violation.of("must-steal", "a steal is possible"))
        : List.of();
  }

  /** Positions with eight words on the table, and random letters on the line that is named. */
  private static List<GameState> crowded(Rules rules, String line, int letters) {
    rules.prepare();
    List<Tile> rest = new ArrayList<>(rules.tiles().tiles());
    rest.removeIf(Tile::isBlank);
    StringBuilder start = new StringBuilder();
    rules
        .deal(2)
        .snapshot()
        .lines()
        .takeWhile(text -> !text.matches("(inkwell|pool|bag|turn)\\b.*"))
        .forEach(header -> start.append(header).append('\n'));
    for (int i = 0; i < WORDS.size(); i++) {
      rules.tiles().parse(WORDS.get(i)).forEach(rest::remove);
      start.append("word " + (i % 2 + 1) + " " + WORDS.get(i) + "\n");
    }
    List<GameState> positions = new ArrayList<>();
    for (int seed = 0; seed < POSITIONS; seed++) {
      List<String> tiles = Lists.transform(Shuffle.seeded(seed).arrange(rest), Tile::toString);
      String loose = line + " " + String.join(" ", tiles.subList(0, letters));
      String bag = "bag " + String.join(" ", tiles.subList(letters, tiles.size()));
      positions.add(rules.restore(start + loose + "\n" + bag + "\n"));
    }
    return positions;
  }

  /**
   * The last hundred moves of a game of Inkwell.
   *
   * @param hintsOnly for a version that has no review, and can only rank each position's hints
   */
  static DoubleSupplier review(boolean hintsOnly) {
    Inkwell rules = Workload.inkwell(Workload.bundled());
    List<InkwellState> positions = new ArrayList<>();
    List<Move> moves = new ArrayList<>();
    Workload.playAtRandom(
        rules,
        1,
        (position, move) -> {
          positions.add(position);
          moves.add(move);
        });
    int first = moves.size() - REVIEWED_MOVES;
    Advisor advisor = Advisor.of(rules);
    if (!hintsOnly) {
      GameRecord<InkwellState> record = GameRecord.of(positions.get(first));
      for (Move move : moves.subList(first, moves.size())) {
        record = record.play(move);
      }
      GameRecord<?> game = record;
      return Jobs.timed(1, sink -> sink.take(advisor.review(game)));
    }
    return Jobs.timed(
        1,
        sink ->
            positions
                .subList(first, moves.size())
                .forEach(at -> sink.take(advisor.hints(at.view(), at.waitingOn().get(0)))));
  }
}
