package org.example.climb;

import io.github.tilewright.core.GameState;
import io.github.tilewright.core.Move;
import io.github.tilewright.core.Rules;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.Shuffle;
import io.github.tilewright.core.record.GameRecord;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** {@code save FILE} or {@code replay FILE}. Both find the game by its name, and print its end. */
public final class SaveAndReplay {
  private SaveAndReplay() {}

  public static void main(String[] args) throws IOException {
    Path file = Path.of(args[1]);
    GameRecord<GameState> game;
    if (args[0].equals("save")) {
      game = playToTheEnd(Rules.builder("climb").houseRule("rack", "5").build());
      Files.writeString(file, game.toText());
    } else {
      game = GameRecord.parse(Files.readString(file));
    }
    System.out.printf("%s won after %d moves%n", game.state().winners(), game.size());
    game.state().snapshot().lines().filter(l -> l.startsWith("hidden")).forEach(System.out::println);
  }

  private static GameRecord<GameState> playToTheEnd(Rules rules) {
    GameRecord<GameState> game = GameRecord.of(rules.deal(2, Shuffle.seeded(1)));
    while (!game.state().isOver()) {
      Seat seat = game.state().waitingOn().get(0);
      List<? extends Move> moves = game.state().viewFor(seat).movesFor(seat);
      game = game.play(moves.get(moves.size() - 1));
    }
    return game;
  }
}
