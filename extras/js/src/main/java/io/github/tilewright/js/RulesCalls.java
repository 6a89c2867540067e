package io.github.tilewright.js;

import com.google.common.collect.Lists;
import io.github.tilewright.core.Game;
import io.github.tilewright.core.PlainData;
import io.github.tilewright.core.Rules;
import io.github.tilewright.core.Wording;
import io.github.tilewright.dictionary.Lexicon;
import io.github.tilewright.dictionary.WordList;
import io.github.tilewright.scoring.TileSet;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSExport;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSMapLike;
import org.teavm.jso.typedarrays.Int8Array;

/** Makes lexicons, rules and wordings. */
public final class RulesCalls {
  /** A lexicon written in JavaScript. */
  @JSFunctor
  public interface WordTest extends JSObject {
    /** Whether the word may be played. */
    boolean contains(String word);
  }

  private RulesCalls() {}

  /** The data of each game. */
  @JSExport
  public static JSObject games(@Nullable Wording wording) {
    return Data.ofAll(Lists.<Game, PlainData>transform(Game.all(), game -> game::toData), wording);
  }

  /** The data of each built-in tile set. */
  @JSExport
  public static JSObject tileSets() {
    return Data.toJs(Lists.transform(TileSet.names(), name -> TileSet.named(name).toData()));
  }

  /** One of the English lists. */
  @JSExport
  public static Words bundledWords(String list) {
    return new Words(alphabet -> Lexicon.load(list));
  }

  /** A packed list. */
  @JSExport
  public static Words packedWords(Int8Array packed) {
    byte[] bytes = packed.copyToJavaArray();
    return new Words(
        alphabet -> {
          try {
            return WordList.read(new ByteArrayInputStream(bytes), alphabet);
          } catch (IOException e) {
            throw new IllegalArgumentException(e.getMessage(), e);
          }
        });
  }

  /** The words in an array. */
  @JSExport
  public static Words listedWords(String[] words) {
    return new Words(alphabet -> WordList.of(alphabet, Arrays.asList(words)));
  }

  /** The words that a function accepts. */
  @JSExport
  public static Words acceptedWords(WordTest test) {
    return new Words(alphabet -> word -> test.contains(word));
  }

  /** The same words, with a name for records and a language for bots, if those are given. */
  @JSExport
  public static Words labelled(Words words, @Nullable String name, @Nullable String language) {
    return new Words(
        alphabet -> {
          Lexicon lexicon = words.lexicon(alphabet);
          if (language != null && lexicon instanceof WordList list) {
            lexicon = list.withLanguage(Locale.forLanguageTag(language));
          }
          return name == null ? lexicon : Lexicon.named(name, lexicon);
        });
  }

  /** The rules of a game. Its tiles are a built-in set, unless a distribution is given. */
  @JSExport
  public static Rules rules(
      String game,
      String tileSet,
      @Nullable String distribution,
      @Nullable Words words,
      JSMapLike<JSObject> houseRules) {
    TileSet tiles =
        distribution == null ? TileSet.named(tileSet) : TileSet.of(tileSet, distribution);
    Rules.Builder builder = Rules.builder(game).tiles(tiles);
    if (words != null) {
      builder.lexicon(words.lexicon(tiles.alphabet()));
    }
    Data.toStrings(houseRules).forEach(builder::houseRule);
    return builder.build();
  }

  /** A wording that calls the first seats by some names, and the others by their numbers. */
  @JSExport
  public static Wording wording(String language, String[] names, JSMapLike<JSObject> patterns) {
    Wording plain =
        Wording.of(Locale.forLanguageTag(language)).withPatterns(Data.toStrings(patterns));
    return plain.withNames(
        seat ->
            seat.number() >= 1 && seat.number() <= names.length
                ? names[seat.number() - 1]
                : plain.name(seat));
  }
}
