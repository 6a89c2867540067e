package io.github.tilewright.core.internal;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import io.github.tilewright.dictionary.Lexicon;
import io.github.tilewright.dictionary.internal.Text;
import io.github.tilewright.scoring.TileSet;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;
import java.util.function.BiConsumer;

/** The lines that say which rules a text was written under. */
public final class Header {
  private Header() {}

  /** Starts a text, for the game to add its position to. */
  public static StringJoiner write(Setup<?> setup, int players, Sheet.Kind kind) {
    StringJoiner text = new StringJoiner("\n", "", "\n");
    text.add(kind.firstLine()).add("game " + setup.game()).add("players " + players);
    TileSet tiles = setup.tiles();
    boolean builtIn =
        TileSet.names().contains(tiles.name()) && TileSet.named(tiles.name()).equals(tiles);
    text.add("tiles " + tiles.name() + (builtIn ? "" : " " + tiles.distribution()));
    text.add("lexicon " + describe(setup.lexicon()));
    if (setup.scorerName() != null) {
      text.add("scorer " + setup.scorerName());
    }
    setup.validators().keySet().forEach(name -> text.add("validator " + name));
    for (HouseRule rule : setup.houseRules().keySet()) {
      if (!setup.isStandard(rule)) {
        text.add("rule " + rule.name() + " " + setup.value(rule));
      }
    }
    return text;
  }

  /** A line that lists tiles apart, or none. */
  public static String row(String keyword, Iterable<?> tiles) {
    return Iterables.isEmpty(tiles) ? keyword : keyword + " " + Text.join(" ", tiles);
  }

  /** Reads a text that has no moves, and refuses it if it was written under other rules. */
  public static Sheet open(String text, Sheet.Kind kind, Setup<?> setup) {
    Sheet sheet = new Sheet(text, kind);
    Line game = sheet.required("game");
    expect(game, "game", game.finish(game.keyword("a game")), setup.game());
    sheet.optional("tiles").ifPresent(line -> checkTiles(line, setup.tiles()));
    sheet.optional("lexicon").ifPresent(line -> checkLexicon(line, setup.lexicon()));
    List<String> scorer =
        setup.scorerName() == null ? ImmutableList.of() : ImmutableList.of(setup.scorerName());
    expectNames(sheet, "scorer", scorer);
    expectNames(sheet, "validator", setup.validators().keySet().asList());
    checkHouseRules(sheet, setup);
    if (sheet.moves().hasNext()) {
      throw sheet.moves().next().fault("a position cannot have moves; read this as a record");
    }
    return sheet;
  }

  public static TileSet readTiles(Line line) {
    String name = line.next("the name of a tile set");
    String distribution = line.rest();
    return line.blame(
        () -> distribution.isEmpty() ? TileSet.named(name) : TileSet.of(name, distribution));
  }

  /** Hands each {@code rule} line's name and value to a reader. */
  public static void readHouseRules(Sheet sheet, BiConsumer<String, String> reader) {
    Set<String> seen = new HashSet<>();
    for (Line line : sheet.all("rule")) {
      String name = line.keyword("the name of a rule");
      if (!seen.add(name)) {
        throw line.fault("the rule " + Text.quote(name) + " is already set");
      }
      String value = line.finish(line.next("the rule's value"));
      line.blameFor(() -> reader.accept(name, value));
    }
  }

  /** Compares by fingerprint where both sides have one, and otherwise by name. */
  public static void checkLexicon(Line line, Lexicon lexicon) {
    String name = line.next("the name of a lexicon");
    String print = line.finish(line.hasNext() ? line.next("a fingerprint") : "");
    boolean same =
        (!print.isEmpty() && lexicon.fingerprint().isPresent())
            ? Ascii.equalsIgnoreCase(print, oneWord(lexicon.fingerprint().get()))
            : name.equalsIgnoreCase(oneWord(lexicon.name()));
    if (!same) {
      throw line.fault(
          "this game was played with the lexicon "
              + Text.quote(name)
              + (print.isEmpty() ? "" : " " + Text.quote(print))
              + ", not "
              + describe(lexicon));
    }
  }

  private static void checkTiles(Line line, TileSet inForce) {
    TileSet written = readTiles(line);
    expect(line, "tile set", written.name(), inForce.name());
    if (!written.equals(inForce)) {
      throw line.fault("the tile set here has other tiles than these rules' set of that name");
    }
  }

  private static void checkHouseRules(Sheet sheet, Setup<?> setup) {
    SetupBuilder<Object> written =
        new SetupBuilder<>(setup.game(), setup.scorer(), setup.houseRules().keySet().asList());
    readHouseRules(sheet, written::houseRule);
    setup
        .houseRules()
        .forEach(
            (rule, value) ->
                expect(
                    sheet.optional("rule").orElse(sheet.last()),
                    "rule " + rule.name(),
                    written.value(rule),
                    value));
  }

  private static void expectNames(Sheet sheet, String keyword, List<String> inForce) {
    List<String> written = new ArrayList<>();
    for (Line line : sheet.all(keyword)) {
      written.add(line.finish(line.keyword("a name")));
    }
    expect(sheet.optional(keyword).orElse(sheet.last()), keyword, written, inForce);
  }

  private static void expect(Line line, String what, Object written, Object inForce) {
    if (!written.equals(inForce)) {
      throw line.fault(
          "the "
              + what
              + " here is "
              + Text.quote(written.toString())
              + ", but these rules have "
              + inForce);
    }
  }

  private static String describe(Lexicon lexicon) {
    return oneWord(lexicon.name())
        + lexicon.fingerprint().map(print -> " " + oneWord(print)).orElse("");
  }

  /** A lexicon may be named after any file, but its name must not break its line. */
  private static String oneWord(String name) {
    String word = Text.printable(CharMatcher.forPredicate(Text::isSpace).replaceFrom(name, '-'));
    return word.isEmpty() ? "custom" : word;
  }
}
