package io.github.tilewright.examples.cli.match;

import io.github.tilewright.bots.Bot;
import io.github.tilewright.bots.Level;
import io.github.tilewright.core.GameState;
import io.github.tilewright.core.Move;
import io.github.tilewright.core.Rules;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.Shuffle;
import io.github.tilewright.core.View;
import io.github.tilewright.core.record.GameRecord;
import io.github.tilewright.examples.cli.options.Thinking;
import io.github.tilewright.examples.options.Failure;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.TreeMap;

/**
 * A series of games in which each deal is played once from every seat, so that its luck cancels.
 *
 * @param bots their levels, in the seats of the first game
 */
public record Match(Rules rules, List<Level> bots, Thinking thinking, long seed) {
  /** The seat of each bot in a game, counted from 0. */
  public List<Seat> seats(int game) {
    List<Seat> seats = new ArrayList<>(Seat.upTo(bots.size()));
    Collections.rotate(seats, game);
    return seats;
  }

  /** Plays one game to its end. */
  public GameRecord<GameState> play(int game) {
    // The seed is scrambled first, so that neighbouring seeds share no deals.
    long deal = new SplittableRandom(seed).nextLong() + game / bots.size();
    GameRecord<GameState> record =
        GameRecord.of(Failure.checked(() -> rules.deal(bots.size(), Shuffle.seeded(deal))));
    Map<Seat, Bot> players = new TreeMap<>();
    SplittableRandom luck = new SplittableRandom(deal);
    for (int i = 0; i < bots.size(); i++) {
      Seat seat = seats(game).get(i);
      record = record.withName(seat, bots.get(i).toString());
      players.put(seat, thinking.bot(rules, bots.get(i), luck.nextLong()));
    }
    // Going round the table gives every bot the same pace in a game without turns.
    while (!record.state().isOver()) {
      int before = record.size();
      for (Map.Entry<Seat, Bot> player : players.entrySet()) {
        View view = record.state().viewFor(player.getKey());
        Optional<Move> move =
            Failure.checked(() -> player.getValue().choose(view, player.getKey()));
        record = move.map(record::play).orElse(record);
      }
      if (record.size() == before) {
        throw Failure.of("game " + (game + 1) + " is not over, but no bot has a move");
      }
    }
    return record;
  }
}
