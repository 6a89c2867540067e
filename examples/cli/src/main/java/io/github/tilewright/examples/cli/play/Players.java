package io.github.tilewright.examples.cli.play;

import com.google.common.base.Splitter;
import com.google.common.collect.Lists;
import com.google.common.primitives.Ints;
import io.github.tilewright.bots.Level;
import io.github.tilewright.core.GameState;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.record.GameRecord;
import io.github.tilewright.examples.cli.options.Thinking;
import io.github.tilewright.examples.options.Failure;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Who sits where. A record tells a bot by its name, such as "greedy bot", so games resume. */
public final class Players {
  private static final Pattern BOT = Pattern.compile("([a-z]+) bot(?: \\d)?");

  private Players() {}

  /** The names for a new game, people first, from the values of --players and --bot. */
  public static List<String> names(@Nullable String people, List<String> bots) {
    List<String> names = new ArrayList<>(named(people == null ? "1" : people));
    for (String name : names) {
      Failure.require(levelOf(name).isEmpty(), name + " is a bot's name; add bots with --bot");
    }
    List<Level> kinds =
        bots.stream().filter(bot -> !bot.equals("none")).map(Thinking::level).toList();
    for (int i = 0; i < kinds.size(); i++) {
      Level kind = kinds.get(i);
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

  static Optional<Level> botAt(GameRecord<?> record, Seat seat) {
    return levelOf(record.nameOf(seat));
  }

  private static Optional<Level> levelOf(String name) {
    Matcher bot = BOT.matcher(name);
    return Stream.of(Level.values())
        .filter(level -> bot.matches() && level.toString().equals(bot.group(1)))
        .findFirst();
  }
}
