package io.github.tilewright.examples.embedding;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Checks the links of a Markdown page that lead into the project. */
final class Links {
  private static final Pattern TARGET =
      Pattern.compile("(?:\\]\\(|\\b(?:src|href)=\")(?![a-z]+:)([^\\s)\"#]*)(?:#([^\\s)\"]+))?");

  private Links() {}

  /** The targets that name no file, or no heading of their page. */
  static List<String> brokenIn(Path page) throws IOException {
    List<String> broken = new ArrayList<>();
    for (Matcher link = TARGET.matcher(prose(page).replaceAll("`[^`\n]*`", "")); link.find(); ) {
      Path file = link.group(1).isEmpty() ? page : page.resolveSibling(link.group(1));
      String anchor = link.group(2);
      if (!Files.exists(file) || (anchor != null && !anchorsOf(file).contains(anchor))) {
        broken.add(link.group(1) + (anchor == null ? "" : "#" + anchor));
      }
    }
    return broken;
  }

  /** As GitHub makes them: lower case, hyphens for spaces, and no other punctuation. */
  private static List<String> anchorsOf(Path file) throws IOException {
    return prose(Files.isDirectory(file) ? file.resolve("README.md") : file)
        .lines()
        .filter(line -> line.matches("#+ .*"))
        .map(line -> line.replaceFirst("#+ ", "").replaceAll("\\]\\(.*?\\)|[^\\p{L}\\d_ -]", ""))
        .map(heading -> heading.toLowerCase(Locale.ROOT).replace(' ', '-'))
        .toList();
  }

  private static String prose(Path page) throws IOException {
    return Files.readString(page).replaceAll("(?ms)^\\s*```.*?^\\s*```", "");
  }
}
