package io.github.tilewright.examples.embedding;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.Iterables;
import com.google.common.collect.ListMultimap;
import com.google.common.reflect.ClassPath;
import io.github.tilewright.bots.Advisor;
import io.github.tilewright.bots.BotOptions;
import io.github.tilewright.bots.Solver;
import io.github.tilewright.core.GameState;
import io.github.tilewright.core.IllegalMoveException;
import io.github.tilewright.core.Outcome;
import io.github.tilewright.core.Ruling;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.inkwell.InkwellView;
import io.github.tilewright.core.record.GameRecord;
import io.github.tilewright.core.record.RecordReader;
import io.github.tilewright.core.screen.InkwellScreen;
import io.github.tilewright.core.taketwo.TakeTwo;
import io.github.tilewright.core.taketwo.TakeTwoView;
import io.github.tilewright.dictionary.Alphabet;
import io.github.tilewright.dictionary.WordList;
import io.github.tilewright.examples.embedding.RandomGames.Attempt;
import io.github.tilewright.live.LiveGame;
import io.github.tilewright.live.TimeControl;
import io.github.tilewright.scoring.PlayedWord;
import io.github.tilewright.scoring.TileSet;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.assertj.core.api.Assertions;

/** The libraries' public types, and examples of them, found by calling getters on some values. */
final class PublicValues {
  private static final String LIBRARIES =
      "io\\.github\\.tilewright\\.(dictionary|scoring|core|anagrams|bots|live)(?!.*\\.internal).*";
  private static final int EXAMPLES_OF_A_CLASS = 8;
  private static final BotOptions QUICK = BotOptions.defaults().withSteps(50);

  static final List<Class<?>> TYPES = publicTypes();

  private static final ListMultimap<Class<?>, Object> FOUND = ArrayListMultimap.create();

  static {
    visit(starts());
  }

  private PublicValues() {}

  static List<Object> examplesOf(Class<?> type) {
    return FOUND.values().stream().filter(type::isInstance).toList();
  }

  private static List<Class<?>> publicTypes() {
    try {
      return ClassPath.from(PublicValues.class.getClassLoader()).getAllClasses().stream()
          .filter(type -> type.getName().matches(LIBRARIES))
          .<Class<?>>map(ClassPath.ClassInfo::load)
          .filter(PublicValues::isPublic)
          .toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static boolean isPublic(Class<?> type) {
    return type == null
        || (Modifier.isPublic(type.getModifiers()) && isPublic(type.getEnclosingClass()));
  }

  /** What random games give, and each kind of value that no getter leads to. */
  private static List<Object> starts() {
    List<Object> starts = new ArrayList<>(RandomGames.SEEN);
    for (Attempt attempt : RandomGames.seen(Attempt.class)) {
      starts.add(attempt.move());
      if (attempt.view() instanceof InkwellView view) {
        starts.add(InkwellScreen.of(view, Seat.of(1)).tapInkwell(0).confirm());
        starts.add(InkwellScreen.of(view, Seat.of(1)).tapWord(0).spell("sz"));
        starts.add(view.rack(Seat.of(1)));
      }
    }
    for (Outcome<?> outcome : RandomGames.seen(Outcome.class)) {
      starts.addAll(outcome.events());
      if (outcome.state() instanceof TakeTwoView view && view.isOver()) {
        starts.add(view.ending(Seat.of(1)));
      }
    }
    RandomGames.GAMES.stream().flatMap(PublicValues::ofAShortGame).forEach(starts::add);
    String twoPieces = "players 1\nhand 1 A T O N\n1 lay AT.ON\n1 stuck\n1 keep 0,0";
    starts.add(GameRecord.parse("tilewright 1\ngame take-two\n" + twoPieces).events(2));
    TileSet tiles = TileSet.english();
    Solver solver = Solver.of(TakeTwo.standard(), QUICK);
    starts.add(solver.solve(tiles.parse("CATQ?")));
    starts.add(PlayedWord.of(tiles, tiles.alphabet().word("CAT")).withBlankAt(1));
    try {
      byte[] words = "cat\ndog\nd0g\ncat\n".getBytes(UTF_8);
      starts.add(WordList.read(new ByteArrayInputStream(words), Alphabet.english()));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return starts;
  }

  private static Stream<Object> ofAShortGame(String game) {
    GameRecord<GameState> played = RandomGames.recordOf(game);
    GameRecord<GameState> begun = played.upTo(4);
    return Stream.of(
        Advisor.of(played.state().rules(), QUICK).review(played),
        RecordReader.standard().parse(played.toText() + "1 resign\n"),
        Assertions.catchThrowableOfType(
            IllegalMoveException.class, () -> played.play(Ruling.stop())),
        LiveGame.start(begun, TimeControl.parse("30s/move,10m/game,5s/flip"), Instant.EPOCH),
        begun.attempt(Ruling.forfeit(Seat.of(1), "time")).events(),
        begun.attempt(Ruling.draw()).events(),
        Ruling.forfeit(Seat.of(1), "time"));
  }

  private static void visit(Object value) {
    if (value instanceof Optional<?> optional) {
      optional.ifPresent(PublicValues::visit);
    } else if (value instanceof Collection<?> items) {
      items.forEach(PublicValues::visit);
    } else if (Iterables.any(TYPES, type -> type.isInstance(value))) {
      List<Object> known = FOUND.get(value.getClass());
      if (known.size() < EXAMPLES_OF_A_CLASS && !known.contains(value)) {
        known.add(value);
        TYPES.stream().filter(type -> type.isInstance(value)).forEach(type -> ask(type, value));
      }
    }
  }

  private static void ask(Class<?> type, Object value) {
    for (Method getter : type.getDeclaredMethods()) {
      if (getter.getParameterCount() == 0
          && Modifier.isPublic(getter.getModifiers())
          && !Modifier.isStatic(getter.getModifiers())
          && getter.getGenericReturnType().getTypeName().matches(".*tilewright.*|[A-Z]")
          && !getter.getReturnType().getName().endsWith("Builder")) {
        try {
          visit(getter.invoke(value));
        } catch (InvocationTargetException e) {
          // Some getters throw, as undo does on an empty record. JsonMappersTest fails if that
          // leaves a type with no example.
        } catch (IllegalAccessException e) {
          throw new AssertionError(e);
        }
      }
    }
  }
}
