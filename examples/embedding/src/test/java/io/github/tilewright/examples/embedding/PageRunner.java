package io.github.tilewright.examples.embedding;

import com.google.common.base.Preconditions;
import com.google.common.base.Throwables;
import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import java.lang.reflect.InvocationTargetException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/**
 * Runs compiled pages of the manual in one process, each in an empty working directory but for a
 * {@code words.txt}. The arguments are that file, a folder for the results, and the pages' classes.
 * A page's result is its stack trace, which is empty if it ran to its end.
 */
final class PageRunner {
  private PageRunner() {}

  public static void main(String[] args) throws Exception {
    Path work = Path.of(args[1], "work");
    Preconditions.checkState(Files.isSameFile(work, Path.of(".")), "not started in %s", work);
    for (String page : List.of(args).subList(2, args.length)) {
      MoreFiles.deleteDirectoryContents(work, RecursiveDeleteOption.ALLOW_INSECURE);
      Files.copy(Path.of(args[0]), Path.of("words.txt"));
      Files.writeString(Path.of(args[1], page + ".trace"), run(page));
    }
    System.exit(0); // A page may have left a timer running.
  }

  private static String run(String page) throws ReflectiveOperationException {
    try {
      Class.forName(page).getMethod("main", String[].class).invoke(null, (Object) new String[0]);
      return "";
    } catch (InvocationTargetException e) {
      return Throwables.getStackTraceAsString(e.getCause());
    }
  }
}
