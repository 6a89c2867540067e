package io.github.tilewright.examples.embedding;

import java.net.URI;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.stream.Stream;
import javax.tools.SimpleJavaFileObject;

/**
 * A Markdown page as a Java program, whose {@code main} is the page's Java blocks in order. A block
 * that begins with a comment such as {@code // src/main/java/Climb.java} is a file of its own.
 */
final class ManualPage extends SimpleJavaFileObject {
  /** A line of the program, and its line on the page. */
  private record Line(int onPage, String text) {}

  private final String page;
  private final List<Line> program = new ArrayList<>();
  private final List<ManualPage> files = new ArrayList<>();
  private final boolean hasCode;

  ManualPage(String page, String markdown, Collection<String> importedPackages) {
    super(URI.create("page:///" + className(page) + ".java"), Kind.SOURCE);
    this.page = page;
    List<Line> code = new ArrayList<>();
    for (List<Line> block : javaBlocks(page, markdown.lines().toList())) {
      String first = block.isEmpty() ? "" : block.get(0).text();
      if (!first.matches("// src/\\S+\\.java")) {
        code.addAll(block);
      } else if (!first.endsWith("/module-info.java")) { // .ci/check-release compiles that one.
        files.add(new ManualPage(page, first.substring("// ".length()), block));
      }
    }
    hasCode = !code.isEmpty() || !files.isEmpty();
    importedPackages.forEach(name -> program.add(new Line(1, "import " + name + ".*;")));
    code.stream().filter(ManualPage::isImport).forEach(program::add);
    program.add(new Line(1, "public class " + className() + " {"));
    program.add(new Line(1, "public static void main(String[] $) throws Throwable {"));
    code.stream().filter(line -> !isImport(line)).forEach(program::add);
    program.add(new Line(code.isEmpty() ? 1 : code.get(code.size() - 1).onPage(), "}}"));
  }

  private ManualPage(String page, String path, List<Line> file) {
    super(URI.create("page:///" + path), Kind.SOURCE);
    this.page = page;
    program.addAll(file);
    hasCode = true;
  }

  private static List<List<Line>> javaBlocks(String page, List<String> lines) {
    List<List<Line>> blocks = new ArrayList<>();
    List<Line> block = new ArrayList<>();
    int opened = 0;
    for (int number = 1; number <= lines.size(); number++) {
      String line = lines.get(number - 1);
      if (opened == 0) {
        opened = line.matches("(?i)\\s*```\\s*java(\\s.*)?") ? number : 0;
      } else if (line.strip().equals("```")) {
        opened = 0;
        blocks.add(block);
        block = new ArrayList<>();
      } else {
        block.add(new Line(number, line));
      }
    }
    if (opened != 0) {
      throw new AssertionError(page + ":" + opened + ": this block is never closed");
    }
    return blocks;
  }

  /** The program, and the files that the page gives whole. */
  Stream<ManualPage> sources() {
    return Stream.concat(Stream.of(this), files.stream());
  }

  private static boolean isImport(Line line) {
    return line.text().matches("\\s*import\\s+[\\w.* ]+;.*");
  }

  private static String className(String page) {
    return "Page_" + page.replaceAll("\\W", "_");
  }

  String className() {
    return className(page);
  }

  boolean hasCode() {
    return hasCode;
  }

  /** Where a line of the program came from, such as {@code docs/scoring.md:12}. */
  String locate(long programLine) {
    int index = (int) Math.max(0, Math.min(programLine, program.size()) - 1);
    return page + ":" + program.get(index).onPage();
  }

  @Override
  public String getCharContent(boolean ignoreEncodingErrors) {
    return String.join("\n", program.stream().map(Line::text).toList());
  }

  @Override
  public String toString() {
    return page;
  }
}
