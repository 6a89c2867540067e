package io.github.tilewright.examples.cli.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.attribute.PosixFilePermission.OWNER_READ;
import static java.nio.file.attribute.PosixFilePermission.OWNER_WRITE;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFileAttributes;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Set;
import java.util.UUID;

/**
 * Writes a file so that it is never seen, or left, half written: a draft is written beside it, and
 * then renamed. A symbolic link is followed. A file that is replaced keeps its permissions, and one
 * that is read-only is never replaced.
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
    write(file, content, replace, false);
  }

  /** Like {@link #write}, but only its owner may read a new file. */
  public static void writeSecret(Path file, String text, boolean replace) throws IOException {
    write(file, text.getBytes(UTF_8), replace, true);
  }

  private static void write(Path file, byte[] content, boolean replace, boolean secret)
      throws IOException {
    boolean exists = Files.exists(file);
    Path target = exists ? file.toRealPath() : file.toAbsolutePath();
    if (exists && !Files.isRegularFile(target)) {
      throw new IOException("this is not an ordinary file");
    } else if (exists && isReadOnly(target)) {
      throw new IOException("the file is read-only");
    }
    Path draft = target.resolveSibling(".tilewright-" + UUID.randomUUID() + ".tmp");
    try {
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
      if (replace) {
        Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
      } else {
        Files.move(draft, target);
      }
    } finally {
      Files.deleteIfExists(draft);
    }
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
      // Not every user or disk allows each step. In this order, stopping lets no new reader in.
    }
  }
}
