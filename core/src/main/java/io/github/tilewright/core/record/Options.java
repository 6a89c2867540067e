package io.github.tilewright.core.record;

import com.google.common.base.Ascii;
import com.google.common.collect.HashBasedTable;
import com.google.common.collect.Table;
import io.github.tilewright.core.Bonus;
import io.github.tilewright.core.Game;
import io.github.tilewright.core.Rules;
import io.github.tilewright.core.internal.Cursor;
import io.github.tilewright.core.internal.Document;
import io.github.tilewright.core.internal.Header;
import io.github.tilewright.core.internal.LexiconName;
import io.github.tilewright.dictionary.Lexicon;
import io.github.tilewright.dictionary.SearchableLexicon;
import io.github.tilewright.dictionary.internal.Text;
import io.github.tilewright.dictionary.internal.UnknownLexiconException;
import io.github.tilewright.scoring.Scorer;
import io.github.tilewright.scoring.TileSet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** What a {@link RecordReader} has been given, and how a record's header makes rules of it. */
final class Options {
  final Map<String, Scorer> scorers = new HashMap<>();
  final Map<String, Bonus> bonuses = new HashMap<>();

  /** What adds a validator to a builder, by the game's name and then the validator's. */
  final Table<String, String, UnaryOperator<Rules.Builder>> validators = HashBasedTable.create();

  /** The builders that those validators are added to, by the game's name. */
  final Map<String, Supplier<Rules.Builder>> builders = new HashMap<>();

  /** The latest first. */
  final List<Rules> rules = new ArrayList<>();

  @Nullable Function<TileSet, Lexicon> lexicons;
  TileSet defaultTiles = TileSet.english();
  boolean otherLexicon;

  Options copy() {
    Options copy = new Options();
    copy.scorers.putAll(scorers);
    copy.bonuses.putAll(bonuses);
    copy.validators.putAll(validators);
    copy.builders.putAll(builders);
    copy.rules.addAll(rules);
    copy.lexicons = lexicons;
    copy.defaultTiles = defaultTiles;
    copy.otherLexicon = otherLexicon;
    return copy;
  }

  Rules rulesOf(Document document) {
    Cursor line = document.required("game");
    String name = line.keyword("a game");
    List<Rules> given = new ArrayList<>(rules);
    given.removeIf(one -> !one.game().equals(name));
    given.sort(Comparator.comparing(one -> !hasLexiconOf(document, one)));
    Game game = given.isEmpty() ? line.checked(() -> Game.named(name)) : given.get(0).definition();

    Optional<Rules> complete =
        given.stream().filter(one -> hasPlugInsOf(document, one)).findFirst();
    Rules.Builder builder =
        complete.map(Rules::toBuilder).orElseGet(() -> withNamedValidators(document, game));
    TileSet tiles = document.optional("tiles").map(Header::readTiles).orElse(defaultTiles);
    Lexicon found = lexiconOf(document, tiles, given);
    Lexicon lexicon =
        LexiconName.formerReading(found, document).map(Lexicon.class::cast).orElse(found);
    if (!otherLexicon) {
      document.optional("lexicon").ifPresent(named -> LexiconName.of(lexicon).check(named));
    }
    builder.tiles(tiles);
    // Left to the builder, the standard lexicon brings a warning with the tiles of another
    // language.
    if (lexicons != null || !given.isEmpty() || document.optional("lexicon").isPresent()) {
      builder.lexicon(lexicon);
    }
    if (!complete.isPresent()) {
      plugIn(document, "scorer", scorers, builder::scorer);
      plugIn(document, "bonus", bonuses, builder::bonus);
    }
    Header.readHouseRules(document, game).forEach(builder::houseRule);

    boolean unfit =
        lexicon instanceof SearchableLexicon list && !list.alphabet().equals(tiles.alphabet());
    List<Cursor> suspects = document.all(unfit ? "tiles" : "rule");
    return (suspects.isEmpty() ? document.last() : suspects.get(suspects.size() - 1))
        .checked(builder::build);
  }

  private static boolean hasPlugInsOf(Document document, Rules rules) {
    return Header.plugInsOf(rules).entrySet().stream()
        .allMatch(kind -> kind.getValue().equals(Header.names(document, kind.getKey())));
  }

  private static boolean hasLexiconOf(Document document, Rules rules) {
    return document
            .optional("lexicon")
            .filter(line -> LexiconName.of(rules.lexicon()).matches(LexiconName.read(line)))
            .isPresent()
        || LexiconName.formerReading(rules.lexicon(), document).isPresent();
  }

  private Rules.Builder withNamedValidators(Document document, Game game) {
    Rules.Builder builder = builders.getOrDefault(game.name(), game::builder).get();
    plugIn(document, "validator", validators.row(game.name()), (name, add) -> add.apply(builder));
    return builder;
  }

  private static <T> void plugIn(
      Document document,
      String keyword,
      Map<String, T> offered,
      BiFunction<String, T, Rules.Builder> add) {
    for (Cursor line : document.all(keyword)) {
      String name = line.keyword("a name");
      T plugIn = offered.get(name);
      if (plugIn == null) {
        throw line.fault(
            "this game needs the " + keyword + " " + Text.quote(name) + ", which was not given");
      }
      line.checked(() -> add.apply(name, plugIn));
    }
  }

  private Lexicon lexiconOf(Document document, TileSet tiles, List<Rules> given) {
    Optional<Cursor> line = document.optional("lexicon");
    if (!given.isEmpty() && hasLexiconOf(document, given.get(0))) {
      return given.get(0).lexicon();
    } else if (lexicons != null) {
      return lexicons.apply(tiles);
    } else if (!given.isEmpty() && (otherLexicon || !line.isPresent())) {
      return given.get(0).lexicon();
    }
    String written =
        line.map(named -> named.next("the name of a lexicon")).orElse(LexiconName.STANDARD);
    Set<String> names = new LinkedHashSet<>(Arrays.asList(written, Ascii.toLowerCase(written)));
    if (given.isEmpty()) {
      names.add(LexiconName.STANDARD); // It may have the same words under another name.
    }
    List<String> failures = new ArrayList<>();
    for (String name : names) {
      try {
        return Lexicon.load(name);
      } catch (UnknownLexiconException e) {
        failures.add(String.valueOf(e.getMessage()));
      }
    }
    if (given.isEmpty()) {
      throw line.orElse(document.last()).fault(failures.get(0));
    }
    return given.get(0).lexicon();
  }
}
