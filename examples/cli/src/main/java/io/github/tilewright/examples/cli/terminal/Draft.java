package io.github.tilewright.examples.cli.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import com.google.common.io.MoreFiles;
import com.google.common.util.concurrent.Uninterruptibles;
import java.io.Closeable;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;

/**
 * A temporary file that will replace another, and a lock that keeps other processes from writing
 * that other file meanwhile. Closing it removes both the temporary file and the lock file.
 *
 * <p>File locks belong to a process, so the caller must keep its own threads apart.
 */
final class Draft implements Closeable {
  private static final String PREFIX = ".tilewright-";
  private static final int ATTEMPTS = 1000;
  private static final Duration BETWEEN_ATTEMPTS = Duration.ofMillis(5);

  /** Each folder is listed once, since a match may write a great many files to it. */
  private static final Set<Path> SWEPT = new HashSet<>();

  private final Path stem;
  private final FileChannel lock;

  private Draft(Path stem, FileChannel lock) {
    this.stem = stem;
    this.lock = lock;
  }

  /** Takes the lock for a file, waiting five seconds at most. The caller creates the draft. */
  static Draft of(Path file) throws IOException {
    // A hash, since the name itself may already be as long as a name can be.
    Path stem =
        file.resolveSibling(
            PREFIX + UUID.nameUUIDFromBytes(file.getFileName().toString().getBytes(UTF_8)));
    Path folder = stem.resolveSibling(".");
    if (SWEPT.add(folder)) {
      removeAbandoned(folder);
    }
    for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
      Optional<Draft> draft = tryLock(stem);
      if (draft.isPresent()) {
        return draft.get();
      }
      Uninterruptibles.sleepUninterruptibly(BETWEEN_ATTEMPTS);
    }
    throw new IOException("another window is still writing it");
  }

  /** Removes what killed processes left in a folder. The system has released their locks. */
  private static void removeAbandoned(Path folder) {
    try (DirectoryStream<Path> files = Files.newDirectoryStream(folder, PREFIX + "*.{tmp,lock}")) {
      for (Path file : files) {
        Optional<Draft> abandoned =
            tryLock(folder.resolve(MoreFiles.getNameWithoutExtension(file)));
        if (abandoned.isPresent()) {
          abandoned.get().close();
        }
      }
    } catch (IOException | DirectoryIteratorException e) {
      // They may be another user's, and are no reason to give up the write.
    }
  }

  private static Optional<Draft> tryLock(Path stem) throws IOException {
    FileChannel lock = FileChannel.open(Path.of(stem + ".lock"), CREATE, WRITE, NOFOLLOW_LINKS);
    Draft draft = null;
    try {
      if (lock.tryLock() != null && lock.size() == 0) {
        Files.deleteIfExists(Path.of(stem + ".tmp"));
        draft = new Draft(stem, lock);
      }
    } finally {
      if (draft == null) {
        lock.close();
      }
    }
    return Optional.ofNullable(draft);
  }

  Path path() {
    return Path.of(stem + ".tmp");
  }

  @Override
  public void close() throws IOException {
    try (lock) {
      Files.deleteIfExists(path());
      Files.deleteIfExists(Path.of(stem + ".lock"));
      // Another process may have opened the lock file before it was deleted. This byte tells it
      // that its lock is on a deleted file, and that it must try again.
      lock.write(ByteBuffer.allocate(1));
    }
  }
}
