package io.github.tilewright.examples.embedding;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import com.google.common.reflect.ClassPath;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaFileObject;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/**
 * Compiles and runs every Java block in README.md and docs/. A page's blocks are the statements of
 * one method, run with assertions on, in a folder of its own that holds a small {@code words.txt}.
 */
class ManualTest {
  private static final Path ROOT = Path.of("../..");
  private static final String CLASS_PATH = System.getProperty("java.class.path");
  private static final Set<String> IMPORTS =
      new TreeSet<>(Set.of("java.util", "java.util.stream", "java.nio.file"));

  @TempDir Path scratch;

  @BeforeAll
  static void findPublicPackages() throws IOException {
    ClassPath.from(ManualTest.class.getClassLoader())
        .getTopLevelClassesRecursive("io.github.tilewright")
        .stream()
        .map(ClassPath.ClassInfo::getPackageName)
        .filter(name -> !name.matches(".*\\.(internal|build|embedding)(\\..*)?"))
        .forEach(IMPORTS::add);
  }

  @TestFactory
  Stream<DynamicTest> everyPageRuns() throws IOException {
    List<String> names = new ArrayList<>(List.of("README.md"));
    try (Stream<Path> docs = Files.list(ROOT.resolve("docs"))) {
      docs.map(file -> "docs/" + file.getFileName()).sorted().forEach(names::add);
    }
    List<ManualPage> pages = new ArrayList<>();
    for (String name : names) {
      if (name.endsWith(".md")) {
        pages.add(new ManualPage(name, Files.readString(ROOT.resolve(name)), IMPORTS));
      }
    }
    pages.removeIf(page -> !page.hasCode());
    assertThat(pages).as("pages with Java blocks").isNotEmpty();
    compile(pages);
    return pages.stream().map(page -> dynamicTest(page.toString(), () -> run(page)));
  }

  @Test
  void aBlockThatDoesNotCompileIsReportedWithItsPageAndLine() {
    String markdown = "# Title\n```java\nint one = 1;\n```\n```java\nSeat.of(one, one);\n```\n";

    assertThatThrownBy(() -> compile(List.of(new ManualPage("docs/a.md", markdown, IMPORTS))))
        .hasMessageContaining("docs/a.md:6: method of");
  }

  @Test
  void aBlockThatFailsIsReportedWithItsPageAndLine() {
    String markdown = "```java\nimport java.time.Year;\n\nassert Year.isLeap(1900);\n```\n";
    ManualPage page = new ManualPage("docs/b.md", markdown, IMPORTS);
    compile(List.of(page));

    assertThatThrownBy(() -> run(page)).hasMessageContaining("(docs/b.md:4)");
  }

  private void compile(List<ManualPage> pages) {
    DiagnosticCollector<JavaFileObject> found = new DiagnosticCollector<>();
    List<String> options = List.of("-proc:none", "-cp", CLASS_PATH, "-d", scratch.toString());
    List<ManualPage> sources = pages.stream().flatMap(ManualPage::sources).toList();
    ToolProvider.getSystemJavaCompiler().getTask(null, null, found, options, null, sources).call();
    assertThat(found.getDiagnostics().stream())
        .filteredOn(problem -> problem.getKind() == Diagnostic.Kind.ERROR)
        .map(ManualTest::describe)
        .as("errors in the manual")
        .isEmpty();
  }

  private static String describe(Diagnostic<? extends JavaFileObject> error) {
    String place =
        error.getSource() instanceof ManualPage page ? page.locate(error.getLineNumber()) : "javac";
    return place + ": " + error.getMessage(Locale.ROOT) + "\n";
  }

  // In a process of its own, since a JVM cannot change its working directory.
  private void run(ManualPage page) throws IOException, InterruptedException {
    Path folder = Files.createDirectory(scratch.resolve(page.className() + "-work"));
    Files.copy(Path.of("src/test/resources/words.txt"), folder.resolve("words.txt"));
    Path errors = scratch.resolve(page.className() + ".log");
    Process java =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-ea",
                "-Xmx1g",
                "-XX:TieredStopAtLevel=1",
                "-XX:+UseSerialGC",
                "-cp",
                scratch + System.getProperty("path.separator") + CLASS_PATH,
                page.className())
            .directory(folder.toFile())
            .redirectOutput(ProcessBuilder.Redirect.DISCARD)
            .redirectError(errors.toFile())
            .start();
    try {
      java.getOutputStream().close();
      assertThat(java.waitFor(5, TimeUnit.MINUTES)).as("%s comes to an end", page).isTrue();
    } finally {
      java.destroyForcibly();
    }
    String trace =
        Pattern.compile(page.className() + "\\.java:(\\d+)")
            .matcher(new String(Files.readAllBytes(errors)))
            .replaceAll(at -> Matcher.quoteReplacement(page.locate(Long.parseLong(at.group(1)))));
    assertThat(java.exitValue()).withFailMessage(() -> page + " failed:\n" + trace).isZero();
  }
}
