package io.github.tilewright.examples.embedding;

import static com.tngtech.archunit.base.DescribedPredicate.describe;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaAccess;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.domain.JavaType;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The shape of the libraries, and the promises that can be read off their class files. */
class ArchitectureTest {
  private static final String ROOT = "io.github.tilewright";
  private static final JavaClasses ALL =
      new ClassFileImporter()
          .withImportOption(new ImportOption.DoNotIncludeTests())
          .withImportOption(location -> !location.contains("/english/build/"))
          .importPackages(ROOT);
  private static final JavaClasses LIBRARIES =
      ALL.that(JavaClass.Predicates.resideOutsideOfPackage(ROOT + ".examples.."));

  @Test
  void dependenciesRunOneWay() {
    layeredArchitecture()
        .consideringOnlyDependenciesInLayers()
        .layer("dictionary")
        .definedBy(ROOT + ".dictionary..")
        .layer("english")
        .definedBy(ROOT + ".english..")
        .layer("scoring")
        .definedBy(ROOT + ".scoring..")
        .layer("core")
        .definedBy(ROOT + ".core..")
        .layer("anagrams")
        .definedBy(ROOT + ".anagrams..")
        .layer("bots")
        .definedBy(ROOT + ".bots..")
        .layer("examples")
        .definedBy(ROOT + ".examples..")
        .whereLayer("dictionary")
        .mayNotAccessAnyLayer()
        .whereLayer("english")
        .mayOnlyAccessLayers("dictionary")
        .whereLayer("scoring")
        .mayOnlyAccessLayers("dictionary")
        .whereLayer("core")
        .mayOnlyAccessLayers("dictionary", "scoring")
        .whereLayer("anagrams")
        .mayOnlyAccessLayers("dictionary", "scoring", "core")
        .whereLayer("bots")
        .mayOnlyAccessLayers("dictionary", "scoring", "core")
        .whereLayer("examples")
        .mayOnlyAccessLayers("dictionary", "scoring", "core", "anagrams", "bots")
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
            describe("the registry", type -> type.getName().equals(ROOT + ".core.Games")),
            DescribedPredicate.alwaysTrue())
        .check(ALL);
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
        .check(LIBRARIES);
  }

  // From the sources, because most of the examples are not on this module's class path.
  @Test
  void examplesTouchNoInternalPackage() throws IOException {
    List<Path> sources;
    try (Stream<Path> files = Files.walk(Path.of(".."))) {
      sources = files.filter(file -> file.toString().matches(".*\\bsrc\\b.*\\.java")).toList();
    }
    assertThat(sources).anyMatch(file -> file.startsWith("../bots"));
    for (Path source : sources) {
      // 1.0.0's bot classes are a layer over the machinery that used to be theirs.
      String allowed = source.startsWith("../bots") ? "examples|bots" : "examples";
      assertThat(Files.readAllLines(source))
          .as(source.toString())
          .noneMatch(
              line -> line.matches(".*tilewright\\.(?!" + allowed + ")[\\w.]+\\.internal\\b.*"));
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
        .check(LIBRARIES);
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
    return type.getName().startsWith(ROOT)
        && !type.getPackageName().contains(".internal")
        && isVisible(type.getModifiers())
        && type.getEnclosingClass().map(ArchitectureTest::isApi).orElse(true);
  }

  private static boolean isVisible(Set<JavaModifier> modifiers) {
    return modifiers.contains(JavaModifier.PUBLIC) || modifiers.contains(JavaModifier.PROTECTED);
  }

  private static Stream<JavaClass> typesInSignatures(JavaClass type) {
    List<JavaType> used = new ArrayList<>(type.getInterfaces());
    used.addAll(type.getTypeParameters());
    type.getSuperclass().ifPresent(used::add);
    Stream<JavaClass> inMembers =
        type.getMembers().stream()
            .filter(member -> isVisible(member.getModifiers()))
            .flatMap(member -> member.getAllInvolvedRawTypes().stream());
    return Stream.concat(
        used.stream().flatMap(t -> t.getAllInvolvedRawTypes().stream()), inMembers);
  }
}
