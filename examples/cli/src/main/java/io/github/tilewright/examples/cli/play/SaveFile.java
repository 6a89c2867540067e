package io.github.tilewright.examples.cli.play;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import com.google.common.io.MoreFiles;
import io.github.tilewright.examples.cli.terminal.Terminal;
import io.github.tilewright.examples.cli.terminal.WholeFile;
import io.github.tilewright.examples.options.Failure;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/**
 * Keeps a game in a file, and sees that no move is lost. It writes over nothing but what it last
 * read or wrote: if another window has saved there since, the game moves to a new file.
 *
 * <p>Its methods are synchronized because Ctrl-C calls {@link #close} from another thread.
 */
public final class SaveFile {
  /** More than any record may have, so a file that is cut off here is refused when it is read. */
  private static final int MAX_BYTES = 17 << 20;

  private final Terminal terminal;

  private Path path;
  private byte[] lastSeen;

  /** The game's text, once this window has changed it. */
  private Optional<String> latest = Optional.empty();

  private boolean failing;
  private boolean closed;

  private SaveFile(Path path, byte[] lastSeen, Terminal terminal) {
    this.path = path;
    this.lastSeen = lastSeen;
    this.terminal = terminal;
  }

  /** Takes over a saved game. Call it before reading the game, so that no change is missed. */
  public static SaveFile open(Path path, Terminal terminal) {
    try {
      return new SaveFile(path, read(path), terminal);
    } catch (IOException e) {
      throw Failure.of(path, e);
    }
  }

  /** Saves for the first time, so that a bad place is found out before play begins. */
  public static SaveFile create(Path path, String text, boolean replace, Terminal terminal) {
    try {
      WholeFile.writeSecret(path, text, replace);
    } catch (IOException e) {
      throw Failure.of("cannot save to " + path, e);
    }
    return new SaveFile(path, text.getBytes(UTF_8), terminal);
  }

  /** Saves for the first time, under a name or the first free one like it. */
  static SaveFile createLike(Path path, String text, Terminal terminal) throws IOException {
    return new SaveFile(writeLike(path, text), text.getBytes(UTF_8), terminal);
  }

  private static byte[] read(Path file) throws IOException {
    try (InputStream in = Files.newInputStream(file)) {
      return in.readNBytes(MAX_BYTES);
    }
  }

  /** Where the game is now kept. */
  public synchronized Path path() {
    return path;
  }

  /** Saves a change. If that fails it says so, and tries again with the next. */
  synchronized void update(String text) {
    if (!closed) {
      latest = Optional.of(text);
      save(text);
    }
  }

  private void save(String text) {
    try {
      if (Files.isRegularFile(path) && WholeFile.isReadOnly(path)) {
        moveOn(text, "is read-only");
      } else {
        try {
          WholeFile.update(path, lastSeen, text);
        } catch (FileAlreadyExistsException e) {
          moveOn(text, "has been changed, perhaps in another window");
        }
      }
      lastSeen = text.getBytes(UTF_8);
      failing = false;
    } catch (IOException e) {
      if (!failing) {
        terminal.complain("cannot save to " + path + ": " + Failure.describe(e));
      }
      failing = true;
    }
  }

  private void moveOn(String text, String reason) throws IOException {
    Path next = writeLike(path, text);
    terminal.complain(path + " " + reason + ", so this game goes on in " + next);
    path = next;
  }

  /** Writes a new file: my.game if that is free, or else my-2.game, my-3.game and so on. */
  private static Path writeLike(Path path, String text) throws IOException {
    String extension = MoreFiles.getFileExtension(path);
    String ending = extension.isEmpty() ? "" : "." + extension;
    Path next = path;
    for (int copy = 2; ; copy++) {
      try {
        if (!Files.exists(next)) {
          WholeFile.writeSecret(next, text, /* replace= */ false);
          return next;
        }
      } catch (FileAlreadyExistsException e) {
        // Another window has just taken this name.
      }
      next = path.resolveSibling(MoreFiles.getNameWithoutExtension(path) + "-" + copy + ending);
    }
  }

  /**
   * Makes sure that every move is in a file, or else prints the record. Only the first call acts.
   *
   * @return whether the game is saved
   */
  public synchronized boolean close() {
    if (!closed && latest.isPresent() && (failing || !holds(latest.get()))) {
      save(latest.get());
      if (failing) {
        print(latest.get());
      }
    }
    closed = true;
    return !failing;
  }

  /** Whether the file has all these moves. Another window may have played on from them. */
  private boolean holds(String text) {
    try {
      return uncommented(new String(read(path), UTF_8)).startsWith(uncommented(text));
    } catch (IOException e) {
      return false;
    }
  }

  /** A comment at the end of a record stays there, so later moves come before it. */
  private static String uncommented(String record) {
    return record.lines().filter(line -> !line.startsWith("#")).collect(joining("\n", "", "\n"));
  }

  private void print(String text) {
    try {
      terminal.print("\n" + text);
      terminal.flush();
    } catch (Failure | Terminal.ClosedException outputIsGone) {
      terminal.note(text);
    }
    terminal.complain("the game could not be saved, so its record is printed above");
  }
}
