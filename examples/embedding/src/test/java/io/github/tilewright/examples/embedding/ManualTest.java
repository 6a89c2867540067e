package io.github.tilewright.examples.embedding;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import com.google.common.collect.Streams;
import com.google.common.graph.Traverser;
import com.google.common.reflect.ClassPath;
import java.io.File;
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
 * Compiles and runs every Java block in the project's Markdown pages, and follows their links. A
 * page's blocks are the statements of one method, run with assertions on, in a folder that holds
 * only a small {@code words.txt}.
 */
class ManualTest {
  private static final Path ROOT = Path.of("../..");
  private static final String NOT_THE_MANUAL = "\\..*|src|target|node_modules";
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

  /** Every page, wherever it lies, by its path from the project's root. */
  private static List<String> pageNames() {
    Traverser<File> tree =
        Traverser.forTree(
            folder ->
                folder.isDirectory()
                    ? List.of(folder.listFiles((in, name) -> !name.matches(NOT_THE_MANUAL)))
                    : List.of());
    List<String> names =
        Streams.stream(tree.breadthFirst(ROOT.toFile()))
            .map(file -> ROOT.relativize(file.toPath()).toString().replace('\\', '/'))
            .filter(name -> name.endsWith(".md"))
            .sorted()
            .toList();
    assertThat(names).contains("README.md", "docs/embedding.md", "examples/cli/README.md");
    return names;
  }

  @TestFactory
  Stream<DynamicTest> everyPageRuns() throws Exception {
    List<ManualPage> pages = new ArrayList<>();
    for (String name : pageNames()) {
      pages.add(new ManualPage(name, Files.readString(ROOT.resolve(name)), IMPORTS));
    }
    pages.removeIf(page -> !page.hasCode());
    assertThat(pages).as("pages with Java blocks").isNotEmpty();
    compile(pages);
    run(pages);
    return pages.stream().map(page -> dynamicTest(page.toString(), () -> assertRan(page)));
  }

  @Test
  void everyLinkLeadsSomewhere() throws IOException {
    List<String> broken = new ArrayList<>();
    for (String name : pageNames()) {
      Links.brokenIn(ROOT.resolve(name)).forEach(target -> broken.add(name + ": " + target));
    }

    assertThat(broken).isEmpty();
  }

  @Test
  void aLinkToNoFileOrNoHeadingIsBroken() throws IOException {
    String markdown =
        """
        ## The `play` command, again
        [a](#the-play-command-again) [b](a.md#play) [c](b.md) [d](https://x.test) `[e](e)`
        """;

    assertThat(Links.brokenIn(Files.writeString(scratch.resolve("a.md"), markdown)))
        .containsExactly("a.md#play", "b.md");
  }

  @Test
  void aBlockThatDoesNotCompileIsReportedWithItsPageAndLine() {
    String markdown = "# Title\n```java\nint one = 1;\n```\n```java\nSeat.of(one, one);\n```\n";

    assertThatThrownBy(() -> compile(List.of(new ManualPage("docs/a.md", markdown, IMPORTS))))
        .hasMessageContaining("docs/a.md:6: method of");
  }

  @Test
  void aBlockThatFailsIsReportedWithItsPageAndLine() throws Exception {
    String markdown = "```java\nimport java.time.Year;\n\nassert Year.isLeap(1900);\n```\n";
    ManualPage page = new ManualPage("docs/b.md", markdown, IMPORTS);
    compile(List.of(page));
    run(List.of(page));

    assertThatThrownBy(() -> assertRan(page)).hasMessageContaining("(docs/b.md:4)");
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

  // In another process, since a JVM cannot change its working directory.
  private void run(List<ManualPage> pages) throws IOException, InterruptedException {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(List.of("-ea", "-Xmx1g", "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC"));
    command.addAll(List.of("-cp", scratch + File.pathSeparator + CLASS_PATH));
    command.add(PageRunner.class.getName());
    command.add(Path.of("src/test/resources/words.txt").toAbsolutePath().toString());
    command.add(scratch.toString());
    pages.forEach(page -> command.add(page.className()));
    Process java =
        new ProcessBuilder(command)
            .directory(Files.createDirectory(scratch.resolve("work")).toFile())
            .redirectOutput(ProcessBuilder.Redirect.DISCARD)
            .redirectError(ProcessBuilder.Redirect.DISCARD)
            .start();
    try {
      java.getOutputStream().close();
      java.waitFor(5, TimeUnit.MINUTES);
    } finally {
      java.destroyForcibly();
    }
  }

  private void assertRan(ManualPage page) throws IOException {
    Path result = scratch.resolve(page.className() + ".trace");
    assertThat(result).as("%s comes to an end", page).exists();
    String trace =
        Pattern.compile(page.className() + "\\.java:(\\d+)")
            .matcher(Files.readString(result))
            .replaceAll(at -> Matcher.quoteReplacement(page.locate(Long.parseLong(at.group(1)))));
    assertThat(trace).withFailMessage(() -> page + " failed:\n" + trace).isEmpty();
  }
}
