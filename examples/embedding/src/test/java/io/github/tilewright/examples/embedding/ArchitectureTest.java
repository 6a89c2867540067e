package io.github.tilewright.examples.embedding;

import static com.tngtech.archunit.base.DescribedPredicate.describe;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideOutsideOfPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Streams;
import com.google.common.graph.Graph;
import com.google.common.graph.GraphBuilder;
import com.google.common.graph.Graphs;
import com.google.common.graph.MutableGraph;
import com.google.common.io.MoreFiles;
import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.Dependency;
import com.tngtech.archunit.core.domain.JavaAccess;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.domain.JavaType;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.FieldSource;

/** The shape of the libraries, and the promises that can be read off their class files. */
class ArchitectureTest {
  private static final String ROOT = "io.github.tilewright";
  private static final JavaClasses ALL =
      new ClassFileImporter()
          .withImportOption(new ImportOption.DoNotIncludeTests())
          .withImportOption(location -> !location.contains("/english/build/"))
          .importPackages(ROOT);
  private static final JavaClasses LIBRARIES =
      ALL.that(resideOutsideOfPackage(ROOT + ".examples.."));

  /** What ships in an app. The test kit needs jqwik, and threads to test plug-ins with. */
  private static final JavaClasses SHIPPED =
      LIBRARIES.that(resideOutsideOfPackage(ROOT + ".testkit.."));

  private static final List<String> EXTRAS = List.of("anagrams", "bots", "live", "testkit");
  private static final Path PROJECT = Path.of("../..");

  /** The packages that a module gives to everybody. */
  private static final Set<String> EXPORTED =
      Stream.of("dictionary", "scoring", "core", "extras")
          .flatMap(folder -> sources(folder, "main"))
          .filter(file -> file.endsWith("module-info.java"))
          .flatMap(file -> find("exports ([\\w.]+);", file))
          .collect(toSet());

  /** No extra needs another, and the English lists are found only as a service. */
  @ParameterizedTest
  @CsvSource({
    "dictionary, ''",
    "english, dictionary",
    "scoring, dictionary",
    "core, dictionary|scoring",
    "anagrams, dictionary|scoring|core",
    "bots, dictionary|scoring|core",
    "live, dictionary|scoring|core",
    "testkit, dictionary|scoring|core",
    "examples, dictionary|scoring|core|anagrams|bots|live"
  })
  void dependenciesRunOneWay(String module, String below) {
    noClasses()
        .that()
        .resideInAPackage(ROOT + "." + module + "..")
        .should()
        .dependOnClassesThat()
        .haveNameMatching(ROOT + "\\.(?!(" + module + "|" + below + ")\\.).*")
        .check(ALL);
  }

  @Test
  void packagesFormNoCycles() {
    slices()
        .matching(ROOT + ".(**)")
        .should()
        .beFreeOfCycles()
        // The registry names the built-in games, so that they are found with no services file.
        .ignoreDependency(
            describe("the registry", type -> type.getPackageName().endsWith(".registry")),
            DescribedPredicate.alwaysTrue())
        .check(ALL);
  }

  // From the sources, because most of the examples are not on this module's class path.
  @Test
  void theExamplesPackagesFormNoCycles() {
    MutableGraph<String> uses = GraphBuilder.directed().build();
    for (Path file : sources("examples", "main").toList()) {
      String own = find("package ([\\w.]+);", file).findFirst().orElseThrow();
      find("(" + ROOT + "(?:\\.[a-z]+)+)\\.[A-Z]", file)
          .filter(used -> !used.equals(own))
          .forEach(used -> uses.putEdge(own, used));
    }
    Graph<String> reaches = Graphs.transitiveClosure(uses);

    assertThat(uses.nodes()).contains(ROOT + ".examples.benchmarks", ROOT + ".examples.cli");
    assertThat(uses.edges())
        .filteredOn(use -> reaches.hasEdgeConnecting(use.target(), use.source()))
        .as("uses that close a cycle")
        .isEmpty();
  }

  @Test
  void recordsAndTheKitNameAGameOnlyToTakeItsValidators() {
    List<String> shared = List.of("record", "internal", "kit");
    Stream<String> usesOfAGame =
        shared.stream()
            .flatMap(name -> ALL.getPackage(ROOT + ".core." + name).getClasses().stream())
            .flatMap(type -> type.getDirectDependenciesFromSelf().stream())
            .filter(use -> use.getTargetClass().getName().matches(".*\\.(inkwell|taketwo)\\..*"))
            .map(Dependency::getDescription);
    assertThat(usesOfAGame)
        .isNotEmpty()
        .allMatch(use -> use.matches("Method <\\S+RecordReader.with(Inkwell|TakeTwo)Validator.*"));

    // A comparison of names leaves no dependency.
    assertThat(sources("core", "main"))
        .filteredOn(file -> shared.contains(file.getParent().getFileName().toString()))
        .isNotEmpty()
        .flatMap(file -> find("(?i)\"(inkwell|take.?two|anagrams)\"", file).toList())
        .isEmpty();
  }

  @Test
  void neitherGameKnowsTheOther() {
    slices()
        .matching(ROOT + ".core.(*)..")
        .that(describe("are games", s -> Set.of("inkwell", "taketwo").contains(s.getNamePart(1))))
        .should()
        .notDependOnEachOther()
        .check(LIBRARIES);
  }

  @Test
  void librariesNeedOnlyGuavaAndSlf4j() {
    classes()
        .should()
        .onlyDependOnClassesThat()
        .resideInAnyPackage(
            ROOT + "..",
            "java..",
            "com.google.common..",
            "org.slf4j",
            "org.jspecify..",
            "com.fasterxml.jackson.annotation")
        .check(SHIPPED);
  }

  @ParameterizedTest
  @FieldSource("EXTRAS")
  void anExtraUsesOnlyExportedPackages(String extra) {
    String own = ROOT + "." + extra + "..";
    noClasses()
        .that()
        .resideInAPackage(own)
        .should()
        .dependOnClassesThat(
            resideInAPackage(ROOT + "..")
                .and(resideOutsideOfPackage(own))
                .and(describe("are hidden", type -> !EXPORTED.contains(type.getPackageName()))))
        .check(LIBRARIES);
  }

  @Test
  void examplesTouchNoInternalPackage() {
    List<Path> sources = sources("examples", "main|test").toList();
    Path oldBots = PROJECT.resolve("examples/bots");
    assertThat(sources).anyMatch(file -> file.startsWith(oldBots));
    for (Path source : sources) {
      // 1.0.0's bot classes are a layer over the machinery that used to be theirs.
      String allowed = source.startsWith(oldBots) ? "examples|bots" : "examples";
      assertThat(find("tilewright\\.(?!" + allowed + ")([\\w.]+\\.internal)\\b", source))
          .as(source.toString())
          .isEmpty();
    }
  }

  @Test
  void publicSignaturesHoldOnlyJdkAndPublicTypes() {
    List<JavaClass> api = LIBRARIES.stream().filter(ArchitectureTest::isApi).toList();
    assertThat(api).hasSizeGreaterThan(50);
    for (JavaClass type : api) {
      assertThat(typesInSignatures(type))
          .filteredOn(used -> !used.isPrimitive() && !used.getName().startsWith("java."))
          .filteredOn(used -> !isApi(used))
          .as("types that %s exposes", type.getName())
          .isEmpty();
    }
  }

  @Test
  void librariesStartNoThreads() {
    noClasses()
        .should()
        .accessTargetWhere(
            named(
                "java.lang.Thread.(<init>|start.*|of.*)|java.util.Timer.*|java.lang.ref.Cleaner.*"
                    + "|.*(Executor|ForkJoin|CompletableFuture).*|.*\\.parallel\\w*"))
        .check(SHIPPED);
  }

  @Test
  void onlyBotsReadAClock() {
    noClasses()
        .that()
        .doNotHaveFullyQualifiedName(ROOT + ".bots.internal.Meter")
        .should()
        .accessTargetWhere(
            named(
                "java.lang.System.(nanoTime|currentTimeMillis)|java.time.(Clock.*|.*\\.now)"
                    + "|java.util.(Date|Calendar|GregorianCalendar)\\..*"
                    + "|com.google.common.base.(Stopwatch|Ticker).*|.*CacheBuilder.*After.*"))
        .check(LIBRARIES);
  }

  @Test
  void librariesHaveNoStaticVariables() {
    fields().that().areStatic().should().beFinal().check(LIBRARIES);
  }

  private static DescribedPredicate<JavaAccess<?>> named(String regex) {
    return describe(
        "the target matches " + regex,
        access -> (access.getTargetOwner().getName() + "." + access.getName()).matches(regex));
  }

  private static boolean isApi(JavaClass type) {
    return EXPORTED.contains(type.getPackageName())
        && isVisible(type.getModifiers())
        && type.getEnclosingClass().map(ArchitectureTest::isApi).orElse(true);
  }

  private static boolean isVisible(Set<JavaModifier> modifiers) {
    return modifiers.contains(JavaModifier.PUBLIC) || modifiers.contains(JavaModifier.PROTECTED);
  }

  /**
   * A game may hide its facts, which it names only to the kit: as type arguments of its superclass,
   * and in protected members, which nobody can reach in a final class.
   */
  private static Stream<JavaClass> typesInSignatures(JavaClass type) {
    List<JavaType> used = new ArrayList<>(type.getInterfaces());
    used.addAll(type.getTypeParameters());
    type.getRawSuperclass().ifPresent(used::add);
    boolean isFinal = type.getModifiers().contains(JavaModifier.FINAL);
    Stream<JavaClass> inMembers =
        type.getMembers().stream()
            .filter(member -> isVisible(member.getModifiers()))
            .filter(member -> !isFinal || member.getModifiers().contains(JavaModifier.PUBLIC))
            .flatMap(member -> member.getAllInvolvedRawTypes().stream());
    return Stream.concat(
        used.stream().flatMap(t -> t.getAllInvolvedRawTypes().stream()), inMembers);
  }

  /** The Java files below a folder of the project, in the source sets that match. */
  private static Stream<Path> sources(String folder, String sourceSets) {
    String path = ".*\\bsrc.(" + sourceSets + ").java\\b.*\\.java";
    return Streams.stream(MoreFiles.fileTraverser().breadthFirst(PROJECT.resolve(folder)))
        .filter(file -> file.toString().matches(path));
  }

  /** The first group of each match in a file. */
  private static Stream<String> find(String regex, Path file) {
    try {
      return Pattern.compile(regex).matcher(Files.readString(file)).results().map(m -> m.group(1));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
