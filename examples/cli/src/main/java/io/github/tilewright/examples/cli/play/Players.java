package io.github.tilewright.examples.cli.play;

import com.google.common.base.Splitter;
import com.google.common.collect.Lists;
import com.google.common.primitives.Ints;
import io.github.tilewright.core.GameState;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.record.GameRecord;
import io.github.tilewright.examples.cli.options.Game;
import io.github.tilewright.examples.cli.terminal.Failure;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Who sits where. A record tells a bot by its name, such as "greedy bot", so games resume. */
public final class Players {
  private static final Pattern BOT = Pattern.compile("([a-z]+) bot(?: \\d)?");

  private Players() {}

  /** The names for a new game, people first, from the values of --players and --bot. */
  public static List<String> names(Game game, @Nullable String people, List<String> bots) {
    List<String> names = new ArrayList<>(named(people == null ? "1" : people));
    for (String name : names) {
      Failure.require(kindOf(game, name).isEmpty(), name + " is a bot's name; add bots with --bot");
    }
    List<String> usual =
        game == Game.INKWELL && names.size() == 1 ? List.of("beginner") : List.of();
    List<String> kinds =
        (bots.isEmpty() ? usual : bots)
            .stream().filter(bot -> !bot.equals("none")).map(game::botName).toList();
    for (int i = 0; i < kinds.size(); i++) {
      String kind = kinds.get(i);
      int copy = Collections.frequency(kinds.subList(0, i + 1), kind);
      names.add(kind + " bot" + (Collections.frequency(kinds, kind) > 1 ? " " + copy : ""));
    }
    return names;
  }

  private static List<String> named(String people) {
    Integer count = Ints.tryParse(people.strip());
    if (count == null) {
      return Splitter.on(',').trimResults().splitToList(people);
    }
    List<Seat> seats = Failure.checked(() -> Seat.upTo(count));
    return count == 1 ? List.of("You") : Lists.transform(seats, seat -> "Player " + seat.number());
  }

  public static GameRecord<GameState> seated(GameState start, List<String> names) {
    GameRecord<GameState> record = GameRecord.of(start);
    for (Seat seat : start.seats()) {
      record = record.withName(seat, names.get(seat.number() - 1));
    }
    return record;
  }

  /** The seats that no bot plays. */
  public static List<Seat> people(GameRecord<?> record) {
    return record.state().seats().stream().filter(seat -> botAt(record, seat).isEmpty()).toList();
  }

  static Optional<String> botAt(GameRecord<?> record, Seat seat) {
    return kindOf(Game.of(record.state().rules()), record.nameOf(seat));
  }

  private static Optional<String> kindOf(Game game, String name) {
    Matcher bot = BOT.matcher(name);
    return bot.matches()
        ? Optional.of(bot.group(1)).filter(game.botNames()::contains)
        : Optional.empty();
  }
}
