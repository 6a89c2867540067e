import static japicmp.model.JApiCompatibilityChangeType.*;

import japicmp.cli.JApiCli;
import japicmp.cmp.JApiCmpArchive;
import japicmp.cmp.JarArchiveComparator;
import japicmp.cmp.JarArchiveComparatorOptions;
import japicmp.config.Options;
import japicmp.model.JApiChangeStatus;
import japicmp.model.JApiClass;
import japicmp.model.JApiCompatibility;
import japicmp.model.JApiCompatibilityChange;
import japicmp.model.JApiCompatibilityChangeType;
import japicmp.output.OutputFilter;
import java.io.File;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.*;
import java.util.stream.Stream;

/**
 * Prints each change that could break a caller, and fails if there is one. The arguments are lists
 * of jars: the old API, the new API, and all that each of them needs.
 *
 * <p>japicmp finds the changes, but it takes two harmless ones for breaks: an abstract method that
 * a default one implements, and a final method in a class that nobody could extend.
 */
public final class CompareApi {
  private static final Set<JApiCompatibilityChangeType> NEW_ABSTRACT_METHOD =
      Set.of(
          METHOD_ADDED_TO_INTERFACE,
          METHOD_ABSTRACT_ADDED_IN_IMPLEMENTED_INTERFACE,
          METHOD_ABSTRACT_ADDED_IN_SUPERCLASS);

  public static void main(String[] args) throws Exception {
    Options options = Options.newDefault();
    options.addExcludeFromArgument(Optional.of("io.github.tilewright.*.internal"), false);
    options.setClassPathMode(JApiCli.ClassPathMode.TWO_SEPARATE_CLASSPATHS);
    options.setOldClassPath(Optional.of(args[2]));
    options.setNewClassPath(Optional.of(args[3]));
    List<JApiClass> types =
        new JarArchiveComparator(JarArchiveComparatorOptions.of(options))
            .compare(archives(args[0]), archives(args[1]));
    new OutputFilter(options).filter(types);
    types.removeIf(type -> type.getChangeStatus() == JApiChangeStatus.NEW);

    ClassLoader before = loader(args[2]);
    ClassLoader after = loader(args[3]);
    List<String> breaks = new ArrayList<>();
    for (JApiClass type : types) {
      String name = type.getFullyQualifiedName();
      Class<?> old = before.loadClass(name);
      changes(type, canBeExtended(old)).forEach(change -> breaks.add(name + change));
      if (canBeExtended(old) && type.getNewClass().isPresent()) {
        Set<String> added = leftToImplement(after.loadClass(name));
        added.removeAll(leftToImplement(old));
        added.forEach(method -> breaks.add(name + "." + method + ": a new abstract method"));
      }
    }
    breaks.forEach(System.out::println);
    System.out.printf("%d types were compared, with %d breaks.%n", types.size(), breaks.size());
    System.exit(breaks.isEmpty() && !types.isEmpty() ? 0 : 1);
  }

  private static List<String> changes(JApiClass type, boolean canBeExtended) {
    List<Map.Entry<String, JApiCompatibility>> parts = new ArrayList<>();
    parts.add(Map.entry("", type));
    parts.add(Map.entry("'s superclass", type.getSuperclass()));
    type.getInterfaces().forEach(i -> parts.add(Map.entry(" as " + i.getFullyQualifiedName(), i)));
    type.getConstructors().forEach(each -> parts.add(Map.entry("'s constructor", each)));
    type.getMethods().forEach(method -> parts.add(Map.entry("." + method.getName(), method)));
    type.getFields().forEach(field -> parts.add(Map.entry("." + field.getName(), field)));

    List<String> found = new ArrayList<>();
    for (Map.Entry<String, JApiCompatibility> part : parts) {
      for (JApiCompatibilityChange change : part.getValue().getCompatibilityChanges()) {
        boolean passes =
            (change.isBinaryCompatible() && change.isSourceCompatible())
                || NEW_ABSTRACT_METHOD.contains(change.getType()) // leftToImplement judges these.
                || (change.getType() == METHOD_NOW_FINAL && !canBeExtended);
        if (!passes) {
          found.add(part.getKey() + ": " + change.getType());
        }
      }
    }
    return found;
  }

  private static boolean canBeExtended(Class<?> type) {
    boolean hasConstructor =
        Stream.of(type.getDeclaredConstructors())
            .anyMatch(each -> (each.getModifiers() & (Modifier.PUBLIC | Modifier.PROTECTED)) != 0);
    return !Modifier.isFinal(type.getModifiers())
        && !type.isSealed()
        && (type.isInterface() || hasConstructor);
  }

  /** The methods that a subclass must have. The nearest declaration of each decides. */
  private static Set<String> leftToImplement(Class<?> type) {
    List<Method> methods = new ArrayList<>();
    for (Class<?> each = type; each != null; each = each.getSuperclass()) {
      methods.addAll(List.of(each.getDeclaredMethods()));
    }
    methods.addAll(List.of(type.getMethods()));
    Set<String> seen = new HashSet<>();
    Set<String> left = new TreeSet<>();
    for (Method method : methods) {
      List<String> parameters = Stream.of(method.getParameterTypes()).map(Class::getName).toList();
      String signature = method.getName() + parameters + " " + method.getReturnType().getName();
      if (seen.add(signature) && Modifier.isAbstract(method.getModifiers())) {
        left.add(signature);
      }
    }
    return left;
  }

  private static List<JApiCmpArchive> archives(String jars) {
    return Stream.of(jars.split(":"))
        .map(jar -> new JApiCmpArchive(new File(jar), "n.a."))
        .toList();
  }

  private static ClassLoader loader(String jars) throws MalformedURLException {
    List<URL> urls = new ArrayList<>();
    for (String jar : jars.split(":")) {
      urls.add(new File(jar).toURI().toURL());
    }
    return new URLClassLoader(urls.toArray(URL[]::new), ClassLoader.getPlatformClassLoader());
  }
}
