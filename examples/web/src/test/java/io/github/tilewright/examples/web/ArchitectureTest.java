package io.github.tilewright.examples.web;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import io.github.tilewright.examples.web.games.Adapters;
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

/** Only a game's own adapter, and the one list of adapters, know of that game. */
class ArchitectureTest {
  private static final String WEB = "io.github.tilewright.examples.web";
  private static final JavaClasses SERVER =
      new ClassFileImporter()
          .importUrl(Main.class.getProtectionDomain().getCodeSource().getLocation());

  @Test
  void packagesFormNoCycles() {
    slices().matching("io.github.tilewright.examples.(**)").should().beFreeOfCycles().check(SERVER);
  }

  /** The load trial is a client, which has to play each game. */
  @ParameterizedTest
  @ValueSource(strings = {"inkwell", "taketwo", "anagrams"})
  void onlyItsAdapterUsesAGame(String game) {
    noClasses()
        .that()
        .resideOutsideOfPackages(WEB + ".games." + game, WEB + ".load")
        .and()
        .doNotBelongToAnyOf(Adapters.class)
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage(".." + game + "..")
        .check(SERVER);
  }

  /** From the sources, since a comparison of names leaves no dependency, and scripts no class. */
  @Test
  void nothingElseAsksWhichGameItIs() throws IOException {
    Pattern name = Pattern.compile("[\"'`](inkwell|take-two|anagrams)[\"'`]");
    List<String> naming = new ArrayList<>();
    try (Stream<Path> files = Files.walk(Path.of("src", "main"))) {
      for (Path file : files.filter(each -> each.toString().matches(".*\\.(java|js)")).toList()) {
        if (!file.getParent().toString().matches(".*(inkwell|take-?two|anagrams|load)")
            && name.matcher(Files.readString(file)).find()) {
          naming.add(file.getFileName().toString());
        }
      }
    }
    assertThat(naming).containsExactlyInAnyOrder("Adapters.java", "stages.js");
  }
}
