package io.github.tilewright.examples.cli;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Only a game's own package, and the one list of adapters, know of that game. */
class ArchitectureTest {
  private static final String CLI = Main.class.getPackageName();
  private static final JavaClasses CLASSES =
      new ClassFileImporter()
          .importUrl(Main.class.getProtectionDomain().getCodeSource().getLocation());

  @Test
  void packagesFormNoCycles() {
    slices()
        .matching("io.github.tilewright.examples.(**)")
        .should()
        .beFreeOfCycles()
        .check(CLASSES);
  }

  /** The commands solve and solitaire have no choice of game: they are puzzles of Take Two. */
  @ParameterizedTest
  @ValueSource(strings = {"inkwell", "taketwo", "anagrams"})
  void onlyItsOwnPackageUsesAGame(String game) {
    noClasses()
        .that()
        .resideOutsideOfPackage(CLI + "." + game)
        .and()
        .doNotBelongToAnyOf(
            Adapters.class, SolveCommand.class, SolitaireCommand.class, PuzzleCommand.class)
        .should()
        .dependOnClassesThat()
        .resideInAPackage(".." + game + "..")
        .check(CLASSES);
  }

  /** From the sources, since a comparison of names leaves no dependency in a class file. */
  @Test
  void nothingElseAsksWhichGameItIs() throws IOException {
    Pattern name = Pattern.compile("(?i)\"(inkwell|take.?two|anagrams)\"");
    List<String> naming = new ArrayList<>();
    try (Stream<Path> files = Files.walk(Path.of("src", "main", "java"))) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        if (!file.toString().matches(".*\\b(inkwell|taketwo|anagrams)\\b[^.]*\\.java")
            && name.matcher(Files.readString(file)).find()) {
          naming.add(file.getFileName().toString());
        }
      }
    }
    // GameOption has the default of --game, and an old spelling.
    assertThat(naming).containsExactlyInAnyOrder("Adapters.java", "GameOption.java");
  }

  @Test
  void botsComeOnlyFromThePublishedApi() {
    noClasses()
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("..examples.bots..", "io.github.tilewright..internal..")
        .check(CLASSES);
  }
}
