package io.github.tilewright.examples.cli.play;

import io.github.tilewright.core.Game;
import io.github.tilewright.examples.cli.terminal.Terminal;
import io.github.tilewright.examples.options.Failure;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.Comparator;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The folder for games that were given no file: each has a new one, away from any checkout. */
public final class SaveFolder {
  private static final DateTimeFormatter STAMP =
      DateTimeFormatter.ofPattern("yyyyMMdd-HHmmss", Locale.ROOT);

  private final Terminal terminal;
  private final Path folder;

  public SaveFolder(Terminal terminal) {
    this.terminal = terminal;
    String home = terminal.variable("HOME").orElse(System.getProperty("user.home"));
    folder =
        Path.of(terminal.variable("XDG_STATE_HOME").orElse(home + "/.local/state"), "tilewright");
  }

  public SaveFile newFile(Game game, String text) {
    String name = game.name() + "-" + STAMP.format(LocalDateTime.now(ZoneId.systemDefault()));
    try {
      Files.createDirectories(folder);
      return SaveFile.createLike(folder.resolve(name + ".game"), text, terminal);
    } catch (IOException e) {
      throw Failure.of(
          "cannot save in " + folder + " (" + Failure.describe(e) + "); use --save FILE");
    }
  }

  /** The file that was saved last, of one game or of any. */
  public Path latest(Optional<Game> game) {
    String pattern = game.map(Game::name).map(Pattern::quote).orElse("") + ".*\\.game";
    try (Stream<Path> files = Files.isDirectory(folder) ? Files.list(folder) : Stream.empty()) {
      return files
          .filter(file -> file.getFileName().toString().matches(pattern))
          .max(Comparator.comparingLong(file -> file.toFile().lastModified()))
          .orElseThrow(() -> Failure.of("there is no saved game in " + folder));
    } catch (IOException e) {
      throw Failure.of(folder, e);
    }
  }
}
