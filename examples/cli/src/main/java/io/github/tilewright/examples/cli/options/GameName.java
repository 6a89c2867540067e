package io.github.tilewright.examples.cli.options;

import com.google.common.base.Ascii;
import io.github.tilewright.core.Game;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** Reads the value of {@code --game}: any game that is built in or installed. */
public final class GameName implements ITypeConverter<Game> {
  public static final String HELP =
      "inkwell (the default), take-two, anagrams, or a game on TILEWRIGHT_CLASSPATH.";

  /** The game of a command that is given none. */
  public static Game usual() {
    return Game.named("inkwell");
  }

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
