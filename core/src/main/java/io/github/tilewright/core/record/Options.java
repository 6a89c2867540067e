package io.github.tilewright.core.record;

import com.google.common.base.Ascii;
import com.google.common.collect.ImmutableSet;
import io.github.tilewright.core.Rules;
import io.github.tilewright.core.Validator;
import io.github.tilewright.core.inkwell.Inkwell;
import io.github.tilewright.core.inkwell.InkwellProposal;
import io.github.tilewright.core.internal.Header;
import io.github.tilewright.core.internal.Line;
import io.github.tilewright.core.internal.Setup;
import io.github.tilewright.core.internal.Sheet;
import io.github.tilewright.core.taketwo.TakeTwo;
import io.github.tilewright.core.taketwo.TakeTwoProposal;
import io.github.tilewright.dictionary.Lexicon;
import io.github.tilewright.dictionary.WordList;
import io.github.tilewright.dictionary.internal.Text;
import io.github.tilewright.scoring.Scorer;
import io.github.tilewright.scoring.TileSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** What a {@link RecordReader} has been given, and how a record's header makes rules of it. */
final class Options {
  final Map<String, Scorer> scorers = new HashMap<>();
  final Map<String, Validator<InkwellProposal>> inkwellValidators = new HashMap<>();
  final Map<String, Validator<TakeTwoProposal>> takeTwoValidators = new HashMap<>();
  @Nullable Function<TileSet, Lexicon> lexicons;
  TileSet defaultTiles = TileSet.english();
  boolean otherLexicon;

  Options copy() {
    Options copy = new Options();
    copy.scorers.putAll(scorers);
    copy.inkwellValidators.putAll(inkwellValidators);
    copy.takeTwoValidators.putAll(takeTwoValidators);
    copy.lexicons = lexicons;
    copy.defaultTiles = defaultTiles;
    copy.otherLexicon = otherLexicon;
    return copy;
  }

  Rules rulesOf(Sheet sheet) {
    Rules.Builder builder = builderOf(sheet);
    TileSet tiles = sheet.optional("tiles").map(Header::readTiles).orElse(defaultTiles);
    Lexicon lexicon = lexicons != null ? lexicons.apply(tiles) : installedLexicon(sheet);
    if (!otherLexicon) {
      sheet.optional("lexicon").ifPresent(line -> Header.checkLexicon(line, lexicon));
    }
    builder.tiles(tiles).lexicon(lexicon);
    plugIn(sheet, "scorer", scorers, builder::scorer);
    Header.readHouseRules(sheet, builder::houseRule);
    boolean unfit = lexicon instanceof WordList list && !list.alphabet().equals(tiles.alphabet());
    List<Line> suspects = sheet.all(unfit ? "tiles" : "rule");
    return (suspects.isEmpty() ? sheet.last() : suspects.get(suspects.size() - 1))
        .blame(builder::build);
  }

  private Rules.Builder builderOf(Sheet sheet) {
    Line line = sheet.required("game");
    String game = line.keyword("a game");
    switch (game) {
      case "inkwell" -> {
        Inkwell.Builder builder = Inkwell.builder();
        plugIn(sheet, "validator", inkwellValidators, builder::validator);
        return builder;
      }
      case "take-two" -> {
        TakeTwo.Builder builder = TakeTwo.builder();
        plugIn(sheet, "validator", takeTwoValidators, builder::validator);
        return builder;
      }
      default -> throw line.fault("expected inkwell or take-two, not " + Text.quote(game));
    }
  }

  private static <T> void plugIn(
      Sheet sheet, String keyword, Map<String, T> offered, BiConsumer<String, T> builder) {
    for (Line line : sheet.all(keyword)) {
      String name = line.keyword("a name");
      T plugIn = offered.get(name);
      if (plugIn == null) {
        throw line.fault(
            "this game needs the " + keyword + " " + Text.quote(name) + ", which was not given");
      }
      line.blameFor(() -> builder.accept(name, plugIn));
    }
  }

  /** The lexicon that the record names; or else the standard one, which may have the same words. */
  private static Lexicon installedLexicon(Sheet sheet) {
    Optional<Line> line = sheet.optional("lexicon");
    String written =
        line.map(named -> named.next("the name of a lexicon")).orElse(Setup.STANDARD_LEXICON);
    String firstFailure = null;
    for (String name :
        ImmutableSet.of(written, Ascii.toLowerCase(written), Setup.STANDARD_LEXICON)) {
      try {
        return Lexicon.load(name);
      } catch (IllegalArgumentException e) {
        firstFailure = firstFailure == null ? e.getMessage() : firstFailure;
      }
    }
    throw line.orElse(sheet.last()).fault(String.valueOf(firstFailure));
  }
}
