package io.github.tilewright.examples.cli.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.attribute.PosixFilePermission.OWNER_READ;
import static java.nio.file.attribute.PosixFilePermission.OWNER_WRITE;

import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFileAttributes;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Arrays;
import java.util.Set;

/**
 * Writes a file so that it is never seen, or left, half written: a draft is written beside it, and
 * then renamed. A symbolic link is followed. A file that is replaced keeps its permissions, and one
 * that is read-only is never replaced. Writers of one file take turns, in any process.
 */
public final class WholeFile {
  private WholeFile() {}

  /**
   * Writes a file. A new one gets the usual permissions.
   *
   * @param replace if not, an existing file is an error
   */
  public static void write(Path file, String text, boolean replace) throws IOException {
    write(file, text.getBytes(UTF_8), replace);
  }

  /** Writes a file that is not text. */
  public static void write(Path file, byte[] content, boolean replace) throws IOException {
    write(file, content, false, target -> replace);
  }

  /** Like {@link #write}, but only its owner may read a new file. */
  public static void writeSecret(Path file, String text, boolean replace) throws IOException {
    write(file, text.getBytes(UTF_8), true, target -> replace);
  }

  /**
   * Like {@link #writeSecret}, but replaces only the content that is expected. No other writer can
   * come between the comparison and the write.
   *
   * @throws FileAlreadyExistsException if the file holds anything else
   */
  public static void update(Path file, byte[] expected, String text) throws IOException {
    write(file, text.getBytes(UTF_8), true, target -> holds(target, expected));
  }

  private static boolean holds(Path file, byte[] content) throws IOException {
    return Files.size(file) == content.length && Arrays.equals(Files.readAllBytes(file), content);
  }

  private interface Replaceable {
    boolean test(Path existing) throws IOException;
  }

  private static synchronized void write(
      Path file, byte[] content, boolean secret, Replaceable replaceable) throws IOException {
    Path target = Files.exists(file) ? file.toRealPath() : file.toAbsolutePath();
    if (Files.exists(target) && !Files.isRegularFile(target)) {
      throw new IOException("this is not an ordinary file");
    }
    try (Draft locked = Draft.of(target)) {
      boolean exists = Files.exists(target);
      if (exists && isReadOnly(target)) {
        throw new IOException("the file is read-only");
      } else if (exists && !replaceable.test(target)) {
        throw new FileAlreadyExistsException(file.toString());
      }
      Path draft = locked.path();
      if (hasPermissions(draft) && (exists || secret)) {
        Files.createFile(
            draft, PosixFilePermissions.asFileAttribute(Set.of(OWNER_READ, OWNER_WRITE)));
      } else {
        Files.createFile(draft);
      }
      Files.write(draft, content, StandardOpenOption.WRITE, StandardOpenOption.DSYNC);
      if (exists && hasPermissions(draft)) {
        copyPermissions(target, draft);
      }
      Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
    }
  }

  /** Whether two paths lead to one file that exists. */
  public static boolean isSame(Path one, Path other) throws IOException {
    return Files.exists(one) && Files.exists(other) && Files.isSameFile(one, other);
  }

  /** Whether a file is marked read-only. That counts for root too, who could write it anyway. */
  public static boolean isReadOnly(Path file) throws IOException {
    return !Files.isWritable(file)
        || (hasPermissions(file)
            && Files.getPosixFilePermissions(file).stream()
                .noneMatch(permission -> permission.name().endsWith("_WRITE")));
  }

  private static boolean hasPermissions(Path file) {
    return file.getFileSystem().supportedFileAttributeViews().contains("posix");
  }

  private static void copyPermissions(Path from, Path to) {
    try {
      PosixFileAttributes old = Files.readAttributes(from, PosixFileAttributes.class);
      PosixFileAttributeView draft = Files.getFileAttributeView(to, PosixFileAttributeView.class);
      draft.setGroup(old.group());
      draft.setPermissions(old.permissions());
      draft.setOwner(old.owner());
    } catch (IOException e) {
      // Not every user or disk allows each step. The group is set before the permissions, so a
      // failure never leaves the file readable by more people.
    }
  }
}
