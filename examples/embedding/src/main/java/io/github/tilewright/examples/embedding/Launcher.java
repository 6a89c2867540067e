package io.github.tilewright.examples.embedding;

import com.google.common.reflect.ClassPath;
import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.Map;
import java.util.TreeMap;

/** The jar's entry point, and no example: it runs the one that the first argument names. */
final class Launcher {
  private Launcher() {}

  public static void main(String[] args) throws Throwable {
    Map<String, Method> examples = examples();
    Method main = args.length == 0 ? null : examples.get(args[0]);
    if (main == null) {
      System.err.println("usage: examples/embedding/run NAME [ARGUMENT...], where NAME is one of:");
      examples.keySet().forEach(name -> System.err.println("  " + name));
      System.exit(2);
      return;
    }
    try {
      main.invoke(null, (Object) Arrays.copyOfRange(args, 1, args.length));
    } catch (InvocationTargetException e) {
      throw e.getTargetException();
    }
  }

  /** The {@code main} method of each other class in this package that has one. */
  static Map<String, Method> examples() throws IOException {
    Map<String, Method> examples = new TreeMap<>();
    ClassPath classPath = ClassPath.from(Launcher.class.getClassLoader());
    for (ClassPath.ClassInfo type : classPath.getTopLevelClasses(Launcher.class.getPackageName())) {
      Arrays.stream(type.load().getMethods())
          .filter(method -> method.getName().equals("main"))
          .forEach(main -> examples.put(type.getSimpleName(), main));
    }
    examples.remove(Launcher.class.getSimpleName());
    return examples;
  }
}
