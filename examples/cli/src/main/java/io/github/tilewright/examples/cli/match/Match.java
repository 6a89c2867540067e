package io.github.tilewright.examples.cli.match;

import com.google.common.collect.Iterables;
import io.github.tilewright.core.GameState;
import io.github.tilewright.core.Move;
import io.github.tilewright.core.Rules;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.Shuffle;
import io.github.tilewright.core.record.GameRecord;
import io.github.tilewright.examples.bots.Bot;
import io.github.tilewright.examples.cli.options.Thinking;
import io.github.tilewright.examples.cli.terminal.Failure;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.TreeMap;

/**
 * A series of games in which each deal is played once from every seat, so that its luck cancels.
 *
 * @param bots their names, in the seats of the first game
 */
@SuppressWarnings("deprecation")
public record Match(Rules rules, List<String> bots, Thinking thinking, long seed) {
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
      record = record.withName(seat, bots.get(i));
      players.put(seat, thinking.bot(bots.get(i), luck.nextLong()));
    }
    // Going round the table gives every bot the same pace in a game without turns.
    Iterator<Map.Entry<Seat, Bot>> round = Iterables.cycle(players.entrySet()).iterator();
    while (!record.state().isOver()) {
      Map.Entry<Seat, Bot> player = round.next();
      Optional<Move> move = player.getValue().choose(record.state().view(), player.getKey());
      record = move.map(record::play).orElse(record);
    }
    return record;
  }
}
