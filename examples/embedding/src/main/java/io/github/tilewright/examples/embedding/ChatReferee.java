package io.github.tilewright.examples.embedding;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import io.github.tilewright.core.GameState;
import io.github.tilewright.core.NotationException;
import io.github.tilewright.core.Outcome;
import io.github.tilewright.core.Rules;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.Shuffle;
import io.github.tilewright.core.View;
import io.github.tilewright.core.Violation;
import io.github.tilewright.core.inkwell.Inkwell;
import io.github.tilewright.core.inkwell.InkwellView;
import io.github.tilewright.core.record.GameRecord;
import io.github.tilewright.core.taketwo.TakeTwo;
import io.github.tilewright.core.taketwo.TakeTwoView;
import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The referee of one chat channel, for either game: a line of text in, a line out. */
public final class ChatReferee {
  private static final String HELP =
      "Say \"new inkwell RIVAL...\" or \"new take-two RIVAL...\"; then \"show\", or a move.";
  private static final Map<String, Rules> GAMES =
      Map.of(
          "inkwell", Inkwell.builder().freePass(true).build(),
          "take-two", TakeTwo.builder().checkOnCall(true).build());

  private final Shuffle shuffle;
  private List<String> players = List.of();
  private @Nullable GameRecord<GameState> game;

  public ChatReferee(Shuffle shuffle) {
    this.shuffle = shuffle;
  }

  /** Answers whatever a user said. No text makes it throw, or answer with more than a line. */
  public synchronized String reply(String user, String line) {
    List<String> words = List.of(line.strip().split("\\s+"));
    if (words.get(0).equalsIgnoreCase("new") && words.size() > 1) {
      Stream<String> rivals = words.stream().skip(2);
      return start(words.get(1), Stream.concat(Stream.of(user), rivals).distinct().toList());
    }
    if (game == null) {
      return HELP;
    }
    return words.get(0).equalsIgnoreCase("show") ? show(game) : move(game, user, line);
  }

  private String start(String name, List<String> users) {
    Rules rules = GAMES.get(name.toLowerCase(Locale.ROOT));
    if (rules == null) {
      return HELP;
    }
    if (game != null && !game.state().isOver()) {
      return "A game is going on: finish it, or resign.";
    }
    try {
      GameRecord<GameState> dealt = GameRecord.of(rules.deal(users.size(), shuffle));
      for (Seat seat : dealt.state().seats()) {
        dealt = dealt.withName(seat, users.get(seat.number() - 1));
      }
      game = dealt;
      players = users;
      return show(dealt);
    } catch (IllegalArgumentException e) {
      return "No game: " + e.getMessage() + ".";
    }
  }

  private String move(GameRecord<GameState> before, String user, String line) {
    if (!players.contains(user)) {
      return "You are not in this game.";
    }
    Outcome<GameRecord<GameState>> outcome;
    try {
      outcome = before.attempt(before.state().parseMove(Seat.of(players.indexOf(user) + 1), line));
    } catch (NotationException e) {
      return "That is not a move: " + e.reason() + ".";
    }
    game = outcome.state();
    return outcome.isAccepted()
        ? outcome.events().stream().map(e -> e.describe(before::nameOf) + ".").collect(joining(" "))
        : "Refused: " + Violation.explain(outcome.violations()) + ".";
  }

  private static String show(GameRecord<GameState> game) {
    View view = game.state().view();
    StringBuilder line = new StringBuilder("Bag " + view.bagSize());
    if (view instanceof InkwellView table) {
      line.append(", inkwell ");
      table.inkwell().stream().flatMap(Optional::stream).forEach(line::append);
    }
    for (Seat seat : view.seats()) {
      line.append(" | ").append(view.waitingOn().contains(seat) ? "*" : "");
      line.append(game.nameOf(seat) + " " + view.score(seat).total() + ": " + holdings(view, seat));
    }
    return line.toString();
  }

  // Drawing the table is the only part that has to know which game it is.
  private static String holdings(View view, Seat seat) {
    if (view instanceof InkwellView table) {
      return table.rack(seat).toList()
          + " "
          + table.page().stream().filter(word -> word.owner().equals(seat)).toList();
    }
    return view instanceof TakeTwoView race ? race.unplaced(seat) + " " + race.grid(seat) : "";
  }

  /** The terminal stands in for a channel, with lines such as {@code ada: new inkwell bob}. */
  public static void main(String[] args) {
    ChatReferee referee = new ChatReferee(Shuffle.secure());
    System.out.println("Type NAME: TEXT, such as \"ada: new inkwell bob\" and \"ada: take E\".");
    new BufferedReader(new InputStreamReader(System.in, UTF_8))
        .lines()
        .map(line -> line.split(":", 2))
        .map(said -> said.length < 2 ? "Type NAME: TEXT." : referee.reply(said[0].strip(), said[1]))
        .forEach(System.out::println);
  }
}
