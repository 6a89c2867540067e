package io.github.tilewright.core;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import io.github.tilewright.core.internal.wording.Bundles;
import io.github.tilewright.core.internal.wording.Grammar;
import io.github.tilewright.core.internal.wording.Patterns;
import io.github.tilewright.dictionary.internal.SourcedData;
import io.github.tilewright.scoring.Score;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.ResourceBundle;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Puts refusals, events, scores, house rules and any other {@link Phrase} into the players'
 * language. English, French, German and Spanish come with the library.
 *
 * <pre>{@code
 * Wording french = Wording.of(Locale.FRENCH).withNames(seat -> names.get(seat));
 * String why = french.explain(outcome.violations());
 * }</pre>
 *
 * <p>A bundle is a file of patterns for each language, such as {@code
 * META-INF/tilewright/NAME_fr.properties}, in UTF-8 and in any jar. A key is looked for in what was
 * added to this wording, the latest first; in the bundle that the phrase {@linkplain Phrase#in
 * names}; in the library's, {@code core}; and in one named after each installed game. A pattern
 * that needs a value which the phrase lacks is passed over. If none is left, the sentence is in
 * English, whatever the JVM's default locale.
 *
 * <p>A wording is immutable and thread-safe. It reads each bundle once, so keep one per language.
 */
public final class Wording {
  private final Locale locale;
  private final Bundles own;
  private final Bundles english;

  /** What the app has added, the latest first: given a language's bundles, some patterns. */
  private final List<Function<Bundles, Map<String, String>>> added;

  private final @Nullable Function<Seat, String> names;

  private Wording(
      Locale locale,
      Bundles own,
      Bundles english,
      List<Function<Bundles, Map<String, String>>> added,
      @Nullable Function<Seat, String> names) {
    this.locale = locale;
    this.own = own;
    this.english = english;
    this.added = added;
    this.names = names;
  }

  /** The wording of a language, or of a region's form of it. It calls players by their seats. */
  public static Wording of(Locale locale) {
    Supplier<List<String>> games = () -> Lists.transform(Game.all(), Game::name);
    Bundles own = new Bundles(locale, games);
    Bundles english = locale.getLanguage().equals("en") ? own : new Bundles(Locale.ENGLISH, games);
    return new Wording(locale, own, english, ImmutableList.of(), null);
  }

  /** The same wording, calling each player by the name given. */
  public Wording withNames(Function<Seat, String> names) {
    return new Wording(locale, own, english, added, requireNonNull(names));
  }

  /** The same wording with your bundle first. Its file with no suffix is the English one. */
  public Wording withBundle(String name) {
    requireNonNull(name);
    return with(language -> language.named(name));
  }

  /** The same wording with the strings of a bundle first, which are taken to be in its language. */
  public Wording withBundle(ResourceBundle bundle) {
    return withPatterns(Maps.toMap(bundle.keySet(), key -> bundle.getObject(key).toString()));
  }

  /** The same wording with some patterns first, by their keys. */
  public Wording withPatterns(Map<String, String> patterns) {
    Map<String, String> copy = ImmutableMap.copyOf(patterns);
    return with(language -> language == own ? copy : ImmutableMap.of());
  }

  private Wording with(Function<Bundles, Map<String, String>> patterns) {
    List<Function<Bundles, Map<String, String>>> more = new ArrayList<>(added);
    more.add(0, patterns);
    return new Wording(locale, own, english, more, names);
  }

  /** What a player is called: their name, or else by the key {@code seat}. */
  public String name(Seat seat) {
    return names != null
        ? names.apply(seat)
        : describe(Phrase.of("seat", "Seat {number}").with("number", seat.number()));
  }

  /** Joins violations into one sentence, as {@link Violation#explain} does in English. */
  public String explain(List<Violation> violations) {
    return grammar(own).clauses(Violation.clauses(violations, this::describe));
  }

  /** One reason to refuse a move, by the key {@code violation.KEY}. */
  public String describe(Violation violation) {
    return violation.isPlainText()
        ? translate("violation.", violation.phrase()).orElseGet(violation::message)
        : describe("violation.", violation.phrase());
  }

  /** An event, by the key {@code event.KEY}; or in its own words, if it has no phrase. */
  public String describe(Event event) {
    return event instanceof PhrasedEvent phrased
        ? describe("event.", phrased.phrase())
        : event.describe(this::name);
  }

  /** Why some text is unreadable, without its line and column, by the key {@code notation.KEY}. */
  public String describe(NotationException fault) {
    return describe("notation.", fault.phrase());
  }

  /** A line of a score: "WATER: letters 8, length 3". */
  public String describe(Score.Line line) {
    List<String> items = Lists.transform(line.items(), i -> label(i.label()) + " " + i.points());
    return describe(
        Phrase.of("score-line", "{subject}: {items:commas}")
            .with("subject", line.isBonus() ? label(line.subject()) : line.subject())
            .with("items", items.isEmpty() ? "0" : items));
  }

  /** What one of a game's house rules decides, by the key {@code rule.GAME.NAME}. */
  public String describe(Game game, HouseRule rule) {
    return translate("rule.", Phrase.of(game.name() + "." + rule.name(), "").in(game.name()))
        .orElse(rule.description());
  }

  /** Any other phrase, by its key as it is. */
  public String describe(Phrase phrase) {
    return describe("", phrase);
  }

  private String describe(String prefix, Phrase phrase) {
    return translate(prefix, phrase).orElseGet(() -> fill(phrase.english(), phrase, english));
  }

  /** A score's label or a bonus's name, by the key {@code label.LABEL} with hyphens for spaces. */
  public String label(String label) {
    return translate("label.", Phrase.of(label.replace(' ', '-'), "")).orElse(label);
  }

  /** What a house rule can be set to: "forced or free". Its words stay as they are typed. */
  public String describeValues(HouseRule rule) {
    return grammar(own).or(Lists.transform(rule.options(), this::word));
  }

  /** A value's data, as {@link #toData(Map)} words it. */
  public Map<String, Object> toData(PlainData value) {
    return toData(value.toData());
  }

  /**
   * A copy of some data in this language. Each violation, unreadable text, event, phrase, and line
   * or item of a score in it has a {@code message}, and each house rule its {@code description}.
   *
   * @param data as {@code toData()} gave it, or your own maps and lists that hold such data; data
   *     that has been read back from JSON stays as it is
   */
  public Map<String, Object> toData(Map<String, ?> data) {
    return wordMap(data, Game::all);
  }

  /** A house rule is worded as part of the first of the games that has it. */
  private Map<String, Object> wordMap(Map<?, ?> data, Supplier<List<Game>> games) {
    Object source = data instanceof SourcedData sourced ? sourced.source() : data;
    Supplier<List<Game>> within =
        source instanceof Game game ? () -> ImmutableList.of(game) : games;
    Map<String, Object> worded = new LinkedHashMap<>();
    data.forEach((key, value) -> worded.put(key.toString(), wordValue(value, within)));
    if (source instanceof HouseRule rule) {
      games.get().stream()
          .filter(game -> game.houseRules().contains(rule))
          .findFirst()
          .ifPresent(game -> worded.put("description", describe(game, rule)));
    } else if (source instanceof PhrasedEvent event) {
      // A phrase may have a value of its own by this name.
      worded.putIfAbsent("message", describe(event));
    } else if (source instanceof Phrase phrase) {
      worded.putIfAbsent("message", describe(phrase));
    } else {
      messageOf(source).ifPresent(message -> worded.put("message", message));
    }
    return Collections.unmodifiableMap(worded);
  }

  private Object wordValue(Object value, Supplier<List<Game>> games) {
    if (value instanceof List<?> items) {
      return Collections.unmodifiableList(
          new ArrayList<>(Lists.transform(items, item -> wordValue(item, games))));
    }
    return value instanceof Map<?, ?> map ? wordMap(map, games) : value;
  }

  private Optional<String> messageOf(Object source) {
    if (source instanceof Violation violation) {
      return Optional.of(describe(violation));
    } else if (source instanceof NotationException fault) {
      return Optional.of(describe(fault));
    } else if (source instanceof IllegalMoveException refusal) {
      return Optional.of(explain(refusal.violations()));
    } else if (source instanceof Event event) {
      return Optional.of(describe(event));
    } else if (source instanceof Score.Line line) {
      return Optional.of(describe(line));
    }
    return source instanceof Score.Item item ? Optional.of(label(item.label())) : Optional.empty();
  }

  private Optional<String> translate(String prefix, Phrase phrase) {
    Map<String, Object> values = phrase.arguments();
    for (Bundles language : ImmutableList.of(own, english)) {
      for (Map<String, String> patterns : inOrder(language, phrase.bundle())) {
        String pattern = patterns.get(prefix + phrase.key());
        if (pattern != null && !pattern.isEmpty() && Patterns.canFill(pattern, values)) {
          return Optional.of(fill(pattern, phrase, language));
        }
      }
    }
    return Optional.empty();
  }

  private String fill(String pattern, Phrase phrase, Bundles language) {
    return new Patterns(grammar(language), this::word).fill(pattern, phrase.arguments());
  }

  private String word(Object value) {
    if (value instanceof Seat seat) {
      return name(seat);
    }
    return value instanceof Phrase phrase ? describe(phrase) : value.toString();
  }

  private Grammar grammar(Bundles language) {
    return new Grammar(
        key ->
            inOrder(language, null).stream()
                .filter(patterns -> patterns.containsKey(key))
                .findFirst()
                .map(patterns -> patterns.get(key)));
  }

  private List<Map<String, String>> inOrder(Bundles language, @Nullable String bundle) {
    List<Map<String, String>> all = new ArrayList<>();
    added.forEach(patterns -> all.add(patterns.apply(language)));
    if (bundle != null) {
      all.add(language.named(bundle));
    }
    all.addAll(language.installed());
    return all;
  }

  @Override
  public String toString() {
    return "wording in " + locale.toLanguageTag();
  }
}
