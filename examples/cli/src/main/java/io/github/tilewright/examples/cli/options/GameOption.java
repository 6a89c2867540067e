package io.github.tilewright.examples.cli.options;

import com.google.common.base.Ascii;
import io.github.tilewright.core.Game;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;

/** Chooses a game: any that is built in or installed. */
public final class GameOption {
  @Option(
      names = "--game",
      paramLabel = "GAME",
      order = 1,
      converter = ByName.class,
      description = "inkwell (the default), take-two, anagrams, or a game on TILEWRIGHT_CLASSPATH.")
  @Nullable Game game;

  static final class ByName implements ITypeConverter<Game> {
    @Override
    public Game convert(String typed) {
      try {
        // Version 1.0.0 also took TAKE_TWO.
        return Game.named(Ascii.equalsIgnoreCase(typed, "take_two") ? "take-two" : typed);
      } catch (IllegalArgumentException e) {
        throw new TypeConversionException(e.getMessage());
      }
    }
  }

  /** The game that was named, or else every game. */
  public List<Game> candidates() {
    return game == null ? Game.all() : List.of(game);
  }

  public Optional<Game> named() {
    return Optional.ofNullable(game);
  }

  public Game orUsual() {
    return named().orElseGet(() -> Game.named("inkwell"));
  }
}
