package io.github.tilewright.examples.embedding;

import java.net.URI;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import javax.tools.SimpleJavaFileObject;

/** A Markdown page as a Java program, whose {@code main} is the page's Java blocks in order. */
final class ManualPage extends SimpleJavaFileObject {
  /** A line of the program, and its line on the page. */
  private record Line(int onPage, String text) {}

  private final String page;
  private final List<Line> program = new ArrayList<>();
  private final boolean hasCode;

  ManualPage(String page, String markdown, Collection<String> importedPackages) {
    super(URI.create("page:///" + className(page) + ".java"), Kind.SOURCE);
    this.page = page;
    List<Line> code = javaLines(page, markdown.lines().toList());
    hasCode = !code.isEmpty();
    importedPackages.forEach(name -> program.add(new Line(1, "import " + name + ".*;")));
    code.stream().filter(ManualPage::isImport).forEach(program::add);
    program.add(new Line(1, "public class " + className() + " {"));
    program.add(new Line(1, "public static void main(String[] $) throws Throwable {"));
    code.stream().filter(line -> !isImport(line)).forEach(program::add);
    program.add(new Line(hasCode ? code.get(code.size() - 1).onPage() : 1, "}}"));
  }

  private static List<Line> javaLines(String page, List<String> lines) {
    List<Line> code = new ArrayList<>();
    int opened = 0;
    for (int number = 1; number <= lines.size(); number++) {
      String line = lines.get(number - 1);
      if (opened == 0) {
        opened = line.matches("(?i)\\s*```\\s*java(\\s.*)?") ? number : 0;
      } else if (line.strip().equals("```")) {
        opened = 0;
      } else {
        code.add(new Line(number, line));
      }
    }
    if (opened != 0) {
      throw new AssertionError(page + ":" + opened + ": this block is never closed");
    }
    return code;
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
