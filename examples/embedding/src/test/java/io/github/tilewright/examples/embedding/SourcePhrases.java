package io.github.tilewright.examples.embedding;

import static java.util.stream.Collectors.toSet;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds the phrases in a module's sources: wherever a key is passed just before its English. */
final class SourcePhrases {
  private static final String STRING = "\"((?:[^\"\\\\]|\\\\.)*)\"";
  private static final Pattern PAIR =
      Pattern.compile(
          "(?<!super\\()\"([a-z][a-z0-9.-]*)\", (?=\"[^\"]* |\"\\\\|\"[A-Z{][a-z][^\"]*\"\\);)"
              + STRING);
  private static final Pattern LOCAL = Pattern.compile("String (key|english) = (" + STRING + ");");

  /** The calls that say what should come next on a line. */
  private static final Pattern READ =
      Pattern.compile("\\.(?:(?:next|integer|keyword|word|tile|unexpected)\\(|read\\(line,)[^;]*");

  private static final Pattern EXPECTED = Pattern.compile("\"((?:an?|the|yes) [^\"]*)\"");
  private static final Pattern FIELD = Pattern.compile("\\{(\\w+)");

  private final List<Found> phrases = new ArrayList<>();

  /** A phrase, and the keys of which a bundle must have one. */
  record Found(List<String> keys, String english) {
    /** Only the values that the English uses are sure to be there. */
    boolean canFill(String pattern) {
      return fieldsOf(english).containsAll(fieldsOf(pattern));
    }
  }

  SourcePhrases(Path module) throws IOException {
    try (Stream<Path> files = Files.walk(module.resolve("src/main/java"))) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        scan(file.getFileName().toString(), spelledOut(Files.readString(file)));
      }
    }
  }

  List<Found> phrases() {
    return phrases;
  }

  private void scan(String file, String code) {
    for (Matcher pair = PAIR.matcher(code); pair.find(); ) {
      String key = pair.group(1);
      String statement = code.substring(code.lastIndexOf(';', pair.start()) + 1, pair.start());
      List<String> keys = prefixes(file, statement).map(prefix -> prefix + key).toList();
      phrases.add(new Found(keys, pair.group(2)));
    }
    READ.matcher(code)
        .results()
        .flatMap(call -> EXPECTED.matcher(call.group()).results())
        .map(expected -> expected.group(1))
        .forEach(
            text -> phrases.add(new Found(List.of("expected." + text.replace(' ', '-')), text)));
  }

  /** What kind of phrase it is, as far as its place shows. */
  private static Stream<String> prefixes(String file, String statement) {
    if (statement.contains("fault(")) {
      return Stream.of("notation.");
    } else if (file.equals("Events.java")) {
      return Stream.of("event.");
    }
    return statement.matches(".*\\b(Violation\\.of|refusal|only)\\(.*")
        ? Stream.of("violation.")
        : Stream.of("violation.", "notation.", "grammar.", "");
  }

  /** The code on one line with no comments, and with strings in place of the names for them. */
  private static String spelledOut(String source) {
    String code = source.replaceAll("(?s)/\\*\\*.*?\\*/", "").replaceAll("\\s+", " ");
    code = Pattern.compile("Codes\\.([A-Z_]+)").matcher(code).replaceAll(SourcePhrases::codeOf);
    code = code.replace("\" + \"", "");
    for (Matcher local = LOCAL.matcher(code); local.find(); local = LOCAL.matcher(code)) {
      int end = code.indexOf("; }", local.end());
      String uses = "(?<=[(,] ?)" + local.group(1) + "\\b";
      String scope = code.substring(local.end(), end);
      code =
          code.substring(0, local.start())
              + scope.replaceAll(uses, Matcher.quoteReplacement(local.group(2)))
              + code.substring(end);
    }
    return code.replace("\" + \"", "");
  }

  private static String codeOf(MatchResult constant) {
    return '"' + constant.group(1).toLowerCase(Locale.ROOT).replace('_', '-') + '"';
  }

  private static Set<String> fieldsOf(String pattern) {
    return FIELD.matcher(pattern).results().map(field -> field.group(1)).collect(toSet());
  }
}
