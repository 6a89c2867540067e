package io.github.tilewright.core.internal;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Ascii;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import io.github.tilewright.core.Game;
import io.github.tilewright.core.HouseRule;
import io.github.tilewright.core.Rules;
import io.github.tilewright.dictionary.internal.Text;
import io.github.tilewright.scoring.TileSet;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The lines that say which rules a text was written under. */
public final class Header {
  private Header() {}

  public static List<String> write(
      Rules rules, LexiconName lexicon, int players, Document.Kind kind) {
    List<String> lines = new ArrayList<>();
    Collections.addAll(lines, kind.firstLine(), "game " + rules.game(), "players " + players);
    TileSet tiles = rules.tiles();
    boolean builtIn =
        TileSet.names().contains(tiles.name()) && TileSet.named(tiles.name()).equals(tiles);
    lines.add("tiles " + tiles.name() + (builtIn ? "" : " " + tiles.distribution()));
    lines.add("lexicon " + lexicon);
    plugInsOf(rules)
        .forEach((keyword, names) -> names.forEach(name -> lines.add(keyword + " " + name)));
    Map<String, String> values = rules.houseRules();
    for (HouseRule rule : rules.definition().houseRules()) {
      if (!rule.defaultValue().equals(values.get(rule.name()))) {
        lines.add("rule " + rule.name() + " " + values.get(rule.name()));
      }
    }
    return lines;
  }

  /** Refuses a text that has moves, or was written under other rules. */
  public static void check(Document document, Rules rules, LexiconName lexicon) {
    Cursor game = document.required("game");
    expect(game, "game", game.finish(game.keyword("a game")), rules.game());
    document.optional("tiles").ifPresent(line -> checkTiles(line, rules.tiles()));
    document.optional("lexicon").ifPresent(lexicon::check);
    plugInsOf(rules)
        .forEach(
            (keyword, names) ->
                expect(firstOrLast(document, keyword), keyword, names(document, keyword), names));
    Map<String, String> written = readHouseRules(document, rules.definition());
    rules
        .houseRules()
        .forEach(
            (name, value) ->
                expect(
                    firstOrLast(document, "rule"),
                    "rule " + name,
                    requireNonNull(written.get(name)),
                    value));
    if (document.moves().hasNext()) {
      throw document
          .moves()
          .next()
          .cursor()
          .fault("a position cannot have moves; read this as a record");
    }
  }

  /** The names of the plug-ins in force, by the keyword of their lines. */
  public static Map<String, List<String>> plugInsOf(Rules rules) {
    return ImmutableMap.of(
        "scorer", rules.scorerName().map(ImmutableList::of).orElse(ImmutableList.of()),
        "validator", rules.validatorNames(),
        "bonus", rules.bonusNames());
  }

  /** Plug-in names are read in any case, like the rest of a record. */
  public static String plugInName(String name) {
    return Ascii.toLowerCase(Text.checkName("a plug-in", name));
  }

  /** The names on the lines with a keyword. */
  public static List<String> names(Document document, String keyword) {
    List<String> names = new ArrayList<>();
    for (Cursor line : document.all(keyword)) {
      names.add(line.finish(line.keyword("a name")));
    }
    return names;
  }

  public static TileSet readTiles(Cursor line) {
    String name = line.next("the name of a tile set");
    String distribution = line.rest();
    return line.checked(
        () -> distribution.isEmpty() ? TileSet.named(name) : TileSet.of(name, distribution));
  }

  /** Every house rule of a game, with the value that a text gives it or else its default. */
  public static Map<String, String> readHouseRules(Document document, Game game) {
    Map<String, String> values = new LinkedHashMap<>();
    for (Cursor line : document.all("rule")) {
      String name = line.keyword("the name of a rule");
      if (values.containsKey(name)) {
        throw line.fault("the rule " + Text.quote(name) + " is already set");
      }
      String value = line.finish(line.next("the rule's value"));
      values.put(name, line.checked(() -> houseRule(game, name).normalise(value)));
    }
    game.houseRules().forEach(rule -> values.putIfAbsent(rule.name(), rule.defaultValue()));
    return values;
  }

  /** A game's house rule by its name, in any case. */
  public static HouseRule houseRule(Game game, String name) {
    for (HouseRule rule : game.houseRules()) {
      if (Ascii.equalsIgnoreCase(rule.name(), name)) {
        return rule;
      }
    }
    throw new IllegalArgumentException(
        game.name()
            + " has no rule "
            + Text.quote(name)
            + (game.houseRules().isEmpty()
                ? ", nor any other"
                : "; its rules are " + Text.inWords(game.houseRules())));
  }

  private static void checkTiles(Cursor line, TileSet inForce) {
    TileSet written = readTiles(line);
    expect(line, "tile set", written.name(), inForce.name());
    if (!written.equals(inForce)) {
      throw line.fault("the tile set here has other tiles than these rules' set of that name");
    }
  }

  private static Cursor firstOrLast(Document document, String keyword) {
    return document.optional(keyword).orElse(document.last());
  }

  private static void expect(Cursor line, String what, Object written, Object inForce) {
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
}
