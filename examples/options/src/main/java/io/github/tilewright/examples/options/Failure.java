package io.github.tilewright.examples.options;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.util.function.Supplier;

/** A command cannot go on, for a reason that its user can mend. It shows as one message. */
public final class Failure extends RuntimeException {
  /** The exit status when the input is at fault, or the work could not be done. */
  public static final int FAILED = 1;

  /** The exit status when the arguments are at fault. */
  public static final int WRONG_CALL = 2;

  private static final long serialVersionUID = 1L;

  private final String reason;
  private final int status;

  private Failure(String reason, int status) {
    super(reason);
    this.reason = reason;
    this.status = status;
  }

  public static Failure of(String reason) {
    return new Failure(reason, FAILED);
  }

  /** Something went wrong with a file. */
  public static Failure of(Object file, IOException cause) {
    return of(file + ": " + describe(cause));
  }

  public static Failure wrongCall(String reason) {
    return new Failure(reason, WRONG_CALL);
  }

  /** Makes it a wrong call unless the arguments meet a condition. */
  public static void require(boolean condition, String otherwise) {
    if (!condition) {
      throw wrongCall(otherwise);
    }
  }

  /** Hands arguments to the library, and makes it a wrong call if they are refused. */
  public static <T> T checked(Supplier<T> use) {
    try {
      return use.get();
    } catch (IllegalArgumentException e) {
      throw wrongCall(String.valueOf(e.getMessage()));
    }
  }

  /** The cause in words, since the JDK's commonest exceptions give only the file's name. */
  public static String describe(IOException cause) {
    if (cause instanceof NoSuchFileException) {
      return "no such file or folder";
    } else if (cause instanceof AccessDeniedException) {
      return "permission denied";
    } else if (cause instanceof FileAlreadyExistsException) {
      return "a file is in the way";
    }
    return String.valueOf(
        cause instanceof FileSystemException fault ? fault.getReason() : cause.getMessage());
  }

  public String reason() {
    return reason;
  }

  public int status() {
    return status;
  }
}
