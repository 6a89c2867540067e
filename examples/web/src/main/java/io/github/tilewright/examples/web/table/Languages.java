package io.github.tilewright.examples.web.table;

import com.google.common.collect.ListMultimap;
import com.google.common.collect.Maps;
import io.github.tilewright.core.Game;
import io.github.tilewright.core.Rules;
import io.github.tilewright.core.record.RecordReader;
import io.github.tilewright.dictionary.Lexicon;
import io.github.tilewright.dictionary.WordList;
import io.github.tilewright.examples.options.LanguageOptions;
import io.github.tilewright.examples.options.Notes;
import io.github.tilewright.scoring.TileSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The word lists of one server: the bundled ones, and perhaps one that it was started with. */
public final class Languages {
  public static final Languages BUNDLED = new Languages(Optional.empty());

  private static final String FAMILY = "english-family-2";
  private static final List<String> OFFERED = List.of("english-1", FAMILY);

  /** Offered no more, but a client may still ask for it. */
  private static final String OLD_FAMILY = "english-family-1";

  private static final Pattern GAME_LINE = Pattern.compile("(?m)^game (\\S+)$");
  private static final Pattern LEXICON_LINE = Pattern.compile("(?m)^lexicon (\\S+)(?: (\\S+))?$");

  private final Optional<Language> own;

  private Languages(Optional<Language> own) {
    this.own = own;
  }

  public static Languages with(Language own) {
    return new Languages(Optional.of(own));
  }

  /** Reads the list and the tiles that the options name, if they are not the usual ones. */
  public static Languages of(LanguageOptions options, Notes notes) {
    ListMultimap<String, String> meanings = options.keepDefinitions();
    var chosen = options.read(notes);
    if (!options.hasWords() && chosen.tiles().equals(TileSet.english())) {
      return BUNDLED;
    }
    Map<String, String> definitions =
        Maps.transformValues(meanings.asMap(), texts -> String.join("; ", texts));
    return with(new Language(chosen.words(), chosen.tiles(), Map.copyOf(definitions)));
  }

  /** The names of the lists for new games. The first is the default. */
  public List<String> names() {
    Stream<String> first = own.stream().map(language -> language.lexicon().name());
    return Stream.concat(first, OFFERED.stream()).distinct().toList();
  }

  /** The list for a new game. */
  public Language named(String name) {
    if (!names().contains(name) && !name.equals(OLD_FAMILY)) {
      throw Refusal.notAmong("lexicons", names());
    }
    return own.filter(language -> language.lexicon().name().equals(name))
        .orElseGet(() -> new Language(Lexicon.load(name), TileSet.english(), Map.of()));
  }

  /**
   * A rematch is a new game, so it leaves an older reading of the server's list, and the old family
   * list, which missed some slurs.
   */
  Rules forRematch(Rules earlier) {
    if (ownReadings().skip(1).anyMatch(earlier.lexicon()::equals)) {
      return earlier.toBuilder().lexicon(own.orElseThrow().lexicon()).build();
    }
    return earlier.lexicon().name().equals(OLD_FAMILY) && !names().contains(OLD_FAMILY)
        ? earlier.toBuilder().lexicon(Lexicon.load(FAMILY)).build()
        : earlier;
  }

  /** What the words of a game's list mean. The bundled lists do not say. */
  public Map<String, String> definitions(Rules rules) {
    return own.filter(language -> ownReadings().anyMatch(rules.lexicon()::equals))
        .map(Language::definitions)
        .orElse(Map.of());
  }

  /** A reader with the very list that a stored deal began with. A refusal says what is missing. */
  RecordReader readerFor(String deal) {
    GAME_LINE.matcher(deal).results().forEach(game -> requireInstalled(game.group(1)));
    Matcher line = LEXICON_LINE.matcher(deal);
    if (!line.find()) {
      return RecordReader.standard();
    }
    String name = line.group(1);
    Optional<String> fingerprint = Optional.ofNullable(line.group(2));
    Predicate<Lexicon> same = lexicon -> lexicon.fingerprint().equals(fingerprint);
    Lexicon lexicon =
        ownReadings()
            .filter(same)
            .findFirst()
            .or(() -> installed(name).filter(same))
            .orElseThrow(() -> missing(name));
    return RecordReader.standard().withLexicon(lexicon);
  }

  /**
   * The server's own list, and then that list as older releases read it, if they read it otherwise.
   */
  private Stream<Lexicon> ownReadings() {
    return own.stream()
        .map(Language::lexicon)
        .flatMap(
            words ->
                words instanceof WordList list
                    ? Stream.concat(Stream.of(words), list.formerReading().stream())
                    : Stream.of(words));
  }

  private static void requireInstalled(String game) {
    try {
      Game.named(game);
    } catch (IllegalArgumentException e) {
      throw Refusal.conflict(
          "needs-game",
          "this is a game of "
              + game
              + ", which is not installed: start the server with it on TILEWRIGHT_CLASSPATH");
    }
  }

  private static Optional<Lexicon> installed(String name) {
    try {
      return Optional.of(Lexicon.load(name));
    } catch (IllegalArgumentException e) {
      return Optional.empty();
    }
  }

  private static Refusal missing(String name) {
    return Refusal.conflict(
        "needs-words",
        "this game needs the word list "
            + name
            + ", as it was when the game began: start the server with the same --words and --tiles");
  }
}
