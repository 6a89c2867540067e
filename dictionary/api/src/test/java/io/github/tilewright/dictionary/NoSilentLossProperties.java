package io.github.tilewright.dictionary;

import static io.github.tilewright.dictionary.Fixtures.read;
import static io.github.tilewright.dictionary.Fixtures.report;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Lists;
import io.github.tilewright.dictionary.reading.Form;
import io.github.tilewright.dictionary.reading.ReadOptions;
import io.github.tilewright.dictionary.reading.WordListException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.statistics.Statistics;

/**
 * A file that changes its shape is read whole, or refused, or else the report says what is lost.
 */
class NoSilentLossProperties {
  private static final Pattern LEFT_OUT =
      Pattern.compile("([0-9,]+) words? \\w+ left out, .* which is .*form option to all.*");

  /** Forty lines of five words. */
  private static final int LONGEST_TITLE = 200;

  /** A way to write words. Each {@code @} is a word, and each {@code &} is one in capitals. */
  enum Shape {
    PLAIN("", "@", ""),
    CAPITALS("", "&", ""),
    DEFINED("", "& a kind of thing [n -S]", ""),
    TABBED("", "@\tto do a thing", ""),
    COLON("", "@: one of the things", ""),
    COUNTED("", "@ 17", ""),
    HEADED("word,count\n", "@,5", ""),
    SWAPPED("count,word\n", "5,@", ""),
    LABELLED("word;type\n", "@;noun", ""),
    TWO_COLUMNS("", "@;@", ""),
    FORMS("", "@\t@, @", ""),
    SPACED_FORMS("", "@\t@ @", ""),
    COMMAS("", "@, @, @, @, @", ""),
    SPACES("", "@ @ @ @ @", ""),
    PAIRS("", "@ @", ""),
    FLAGGED("", "@/SM", ""),
    EQUALS("", "&=a thing, or not", ""),
    TRANSLATED("", "&=&,&", ""),
    SECTIONS("[Header]\nVersion=1\n[Words]\n", "&", ""),
    BULLETS("", "- @", ""),
    KEYBOARD("", " word=@,f=9", ""),
    ARRAY("[\n", "\"@\",", "]\n"),
    OBJECTS("[\n", "{\"word\": \"@\", \"plural\": \"@\"},", "]\n"),
    GLOSSARY("{\n", "\"@\": \"a sort of thing\",", "}\n"),
    CODE("const list = [\n", "'@',", "]\n");

    private final String opening;
    private final String line;
    private final String closing;

    Shape(String opening, String line, String closing) {
      this.opening = opening;
      this.line = line;
      this.closing = closing;
    }

    int wordsInALine() {
      return line.replaceAll("[^@&]", "").length();
    }

    String write(List<String> words) {
      String format = line.replace("@", "%s").replace("&", "%S") + "\n";
      return Lists.partition(words, wordsInALine()).stream()
          .map(some -> String.format(Locale.ROOT, format, some.toArray()))
          .collect(Collectors.joining("", opening, closing));
    }
  }

  /** Every pair of shapes is tried. The second starts within the sampled top, or beyond it. */
  @Property(seed = "14", tries = 625)
  void wordsThatAreLeftOutBringAWarning(@ForAll Shape first, @ForAll Shape second)
      throws IOException {
    Random random = new Random(first.ordinal() * 100L + second.ordinal());
    boolean late = random.nextInt(12) == 0;
    int firstWords = first.wordsInALine() * (late ? 1010 : 40 + random.nextInt(30));
    List<String> words = words(firstWords + 60, random);
    String file =
        first.write(words.subList(0, firstWords))
            + second.write(words.subList(firstWords, words.size()));

    String outcome = outcomeOf(file, words);

    Statistics.collect(outcome + (late ? ", late" : ""));
    Statistics.coverage(
        coverage -> {
          for (String wanted : List.of("whole", "warned", "refused")) {
            coverage.check(wanted).count(count -> count >= 10);
            coverage.check(wanted + ", late").count(count -> count >= 3);
          }
        });
  }

  private static String outcomeOf(String file, List<String> words) throws IOException {
    WordList list;
    try {
      list = read(file);
    } catch (WordListException refusal) {
      assertThat(refusal).hasMessageContaining(" option");
      return "refused";
    }
    List<String> lost = words.stream().filter(word -> !list.contains(word)).toList();
    if (lost.isEmpty()) {
      return "whole";
    }
    assertThat(
            report(list).warnings().stream().mapToInt(NoSilentLossProperties::wordsOwnedUp).sum())
        .as("words that the report owns up to: %s", report(list))
        .isGreaterThanOrEqualTo(lost.size());
    assertThat(words).allMatch(read(file, ReadOptions.builder().form(Form.ALL))::contains);
    return "warned";
  }

  private static int wordsOwnedUp(String warning) {
    Matcher owned = LEFT_OUT.matcher(warning);
    if (owned.matches()) {
      return Integer.parseInt(owned.group(1).replace(",", ""));
    }
    return warning.contains("taken for a title") ? LONGEST_TITLE : 0;
  }

  @Property(seed = "14")
  void proseAndLabelsBringNone(@ForAll Shape shape) throws IOException {
    if (shape.wordsInALine() == 1 && shape != Shape.FLAGGED) {
      List<String> words = words(200, new Random(shape.ordinal()));
      WordList list = read(shape.write(words));
      assertThat(list).isEqualTo(WordList.of(Fixtures.ENGLISH, words));
      assertThat(report(list).warnings()).noneMatch(warning -> warning.contains("left out"));
    }
  }

  private static List<String> words(int count, Random random) {
    TreeSet<String> words = new TreeSet<>();
    while (words.size() < count) {
      int[] letters = random.ints(4 + random.nextInt(5), 'a', 'z' + 1).toArray();
      words.add(new String(letters, 0, letters.length));
    }
    return new ArrayList<>(words);
  }
}
