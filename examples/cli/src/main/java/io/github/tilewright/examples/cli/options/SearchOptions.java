package io.github.tilewright.examples.cli.options;

import com.google.common.base.Ascii;
import io.github.tilewright.bots.BotOptions;
import io.github.tilewright.bots.Vocabulary;
import io.github.tilewright.core.Rules;
import io.github.tilewright.examples.cli.draw.Prose;
import io.github.tilewright.examples.options.BlockListOption;
import io.github.tilewright.examples.options.Failure;
import io.github.tilewright.examples.options.Notes;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Says what bots and solvers know, and how long they think. */
public final class SearchOptions {
  /** In place of a time, leaves the limits of {@link BotOptions#defaults}. */
  public static final String STANDARD = "standard";

  private static final Pattern TIME = Pattern.compile("(\\d{1,6}(?:\\.\\d+)?) ?(ms|s)");
  private static final List<Vocabulary> VOCABULARIES =
      List.of(Vocabulary.FULL, Vocabulary.COMMON, Vocabulary.BEGINNER);

  @Option(
      names = "--vocabulary",
      paramLabel = "NAME",
      order = 50,
      description = "The words to choose from: full (the default), common or beginner.")
  String vocabulary = "full";

  @Option(
      names = "--time",
      paramLabel = "TIME",
      order = 51,
      description = "The most time for one move or search (default: ${DEFAULT-VALUE}).")
  String time;

  @Option(
      names = "--steps",
      paramLabel = "N",
      order = 52,
      description = "A limit in steps, in place of --time, so that a seed gives one result.")
  @Nullable Long steps;

  @Option(
      names = "--seed",
      paramLabel = "N",
      order = 45,
      description = "The random seed. It is 1 by default, but play shuffles securely.")
  @Nullable Long seed;

  @Mixin BlockListOption blockList = new BlockListOption();

  public SearchOptions(String usualTime) {
    time = usualTime;
  }

  public Optional<Long> chosenSeed() {
    return Optional.ofNullable(seed);
  }

  public long seed() {
    return chosenSeed().orElse(1L);
  }

  /** Checks the options, and reads any block list in the letters of a game. */
  public Thinking thinking(Rules rules, Notes notes) {
    BotOptions limited = limit(BotOptions.defaults().withSeed(seed()));
    return VOCABULARIES.stream()
        .filter(words -> Ascii.equalsIgnoreCase(words.toString(), vocabulary))
        .findFirst()
        .map(
            words ->
                blockList.applyTo(limited.withVocabulary(words), rules.tiles().alphabet(), notes))
        .map(Thinking::new)
        .orElseThrow(() -> Failure.wrongCall("the vocabularies are " + Prose.list(VOCABULARIES)));
  }

  private BotOptions limit(BotOptions options) {
    Matcher parts = TIME.matcher(time);
    Failure.require(
        parts.matches() || time.equals(STANDARD),
        "--time is a number and a unit, such as 20ms or 1.5s");
    if (steps != null) {
      Failure.require(steps >= 0, "--steps cannot be negative");
      return options.withSteps(steps);
    } else if (time.equals(STANDARD)) {
      return options;
    }
    double nanos = Double.parseDouble(parts.group(1)) * (parts.group(2).equals("s") ? 1e9 : 1e6);
    return options.withTime(Duration.ofNanos(Math.round(nanos)));
  }
}
