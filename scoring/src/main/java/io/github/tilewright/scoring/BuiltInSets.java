package io.github.tilewright.scoring;

import io.github.tilewright.dictionary.internal.Text;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/**
 * The sets that a record can name. Stored records depend on them, so they never change.
 *
 * <p>Every game starts here, so it uses plain collections, which a fresh JVM has loaded already.
 */
final class BuiltInSets {
  private static final Map<String, String> DISTRIBUTIONS = new LinkedHashMap<>();
  private static final Map<String, String> LANGUAGES = new HashMap<>();

  /** Each set is made when first asked for, and then shared by all its games. */
  private static final Map<String, TileSet> MADE = new HashMap<>();

  static {
    define(
        "english",
        "en",
        """
        ?:2:0 A:9:1 B:2:3 C:2:3 D:4:2 E:12:1 F:2:4 G:3:2 H:2:4 I:9:1 J:1:8 K:1:5 L:4:1
        M:2:3 N:6:1 O:8:1 P:2:3 Q:1:10 R:6:1 S:4:1 T:6:1 U:4:1 V:2:4 W:2:4 X:1:8 Y:2:4
        Z:1:10
        """);
    define(
        "french",
        "fr",
        """
        ?:2:0 A:9:1 B:2:3 C:2:3 D:3:2 E:15:1 F:2:4 G:2:2 H:2:4 I:8:1 J:1:8 K:1:10 L:5:1
        M:3:2 N:6:1 O:6:1 P:2:3 Q:1:8 R:6:1 S:6:1 T:6:1 U:6:1 V:2:4 W:1:10 X:1:10 Y:1:10
        Z:1:10
        """);
    define(
        "german",
        "de",
        """
        ?:2:0 A:5:1 Ä:1:6 B:2:3 C:2:4 D:4:1 E:15:1 F:2:4 G:3:2 H:4:2 I:6:1 J:1:6 K:2:4
        L:3:2 M:4:3 N:9:1 O:3:2 Ö:1:8 P:1:4 Q:1:10 R:6:1 S:7:1 T:6:1 U:6:1 Ü:1:6 V:1:6
        W:1:3 X:1:8 Y:1:10 Z:1:3
        """);
    define(
        "spanish",
        "es",
        """
        ?:2:0 A:12:1 B:2:3 C:4:3 [CH]:1:5 D:5:2 E:12:1 F:1:4 G:2:2 H:2:4 I:6:1 J:1:8
        L:4:1 [LL]:1:8 M:2:3 N:5:1 Ñ:1:8 O:9:1 P:2:3 Q:1:5 R:5:1 [RR]:1:8 S:6:1 T:4:1
        U:5:1 V:1:4 X:1:8 Y:1:4 Z:1:10
        """);
    define(
        "dutch",
        "nl",
        """
        ?:2:0 A:6:1 B:2:3 C:2:5 D:5:2 E:18:1 F:2:4 G:3:3 H:2:4 I:4:1 J:2:4 K:3:3 L:3:3
        M:3:3 N:10:1 O:6:1 P:2:3 Q:1:10 R:5:2 S:5:2 T:5:2 U:3:4 V:2:4 W:2:5 X:1:8 Y:1:8
        Z:2:4
        """);
    define(
        "polish",
        "pl",
        """
        ?:2:0 A:9:1 Ą:1:5 B:2:3 C:3:2 Ć:1:6 D:3:2 E:7:1 Ę:1:5 F:1:5 G:2:3 H:2:3 I:8:1
        J:2:3 K:3:2 L:3:2 Ł:2:3 M:3:2 N:5:1 Ń:1:7 O:6:1 Ó:1:5 P:3:2 R:4:1 S:4:1 Ś:1:5
        T:3:2 U:2:3 W:4:1 Y:4:2 Z:5:1 Ź:1:9 Ż:1:5
        """);
    define(
        "catalan",
        "ca",
        """
        ?:2:0 A:12:1 B:2:3 C:3:2 Ç:1:10 D:3:2 E:13:1 F:1:4 G:2:3 H:1:8 I:8:1 J:1:8 L:4:1
        [L·L]:1:10 M:3:2 N:6:1 [NY]:1:10 O:5:1 P:2:3 [QU]:1:8 R:8:1 S:8:1 T:5:1 U:4:1
        V:1:4 X:1:10 Z:1:8
        """);
    define(
        "italian",
        "it",
        """
        ?:2:0 A:14:1 B:3:5 C:6:2 D:3:5 E:11:1 F:3:5 G:2:8 H:2:8 I:12:1 L:5:3 M:5:3 N:5:3
        O:15:1 P:3:5 Q:1:10 R:6:2 S:6:2 T:6:2 U:5:3 V:3:5 Z:2:8
        """);
    define(
        "portuguese",
        "pt",
        """
        ?:3:0 A:14:1 B:3:3 C:4:2 Ç:2:3 D:5:2 E:11:1 F:2:4 G:2:4 H:2:4 I:10:1 J:2:5 L:5:2
        M:6:1 N:4:3 O:10:1 P:4:2 Q:1:6 R:6:1 S:8:1 T:5:1 U:7:1 V:2:4 X:1:8 Z:1:8
        """);
    define(
        "turkish",
        "tr",
        """
        ?:2:0 A:12:1 B:2:3 C:2:4 Ç:2:4 D:2:3 E:8:1 F:1:7 G:1:5 Ğ:1:8 H:1:5 I:4:2 İ:7:1
        J:1:10 K:7:1 L:7:1 M:4:2 N:5:1 O:3:2 Ö:1:7 P:1:5 R:6:1 S:3:2 Ş:2:4 T:5:1 U:3:2
        Ü:2:3 V:1:7 Y:2:3 Z:2:4
        """);
    define(
        "english-144",
        "en",
        """
        A:13:1 B:3:3 C:3:3 D:6:2 E:18:1 F:3:4 G:4:2 H:3:4 I:12:1 J:2:8 K:2:5 L:5:1 M:3:3
        N:8:1 O:11:1 P:3:3 Q:2:10 R:9:1 S:6:1 T:9:1 U:6:1 V:3:4 W:3:4 X:2:8 Y:3:4 Z:2:10
        """);
    define(
        "swedish",
        "sv",
        """
        ?:2:0 A:8:1 B:2:4 C:1:8 D:5:1 E:7:1 F:2:3 G:3:2 H:2:2 I:5:1 J:1:7 K:3:2 L:5:1
        M:3:2 N:6:1 O:5:2 P:2:4 Q:0:0 R:8:1 S:8:1 T:8:1 U:3:4 V:2:3 W:0:0 X:1:8 Y:1:7
        Ü:0:0 Z:1:10 Å:2:4 Ä:2:3 Æ:0:0 Ö:2:4
        """);
    define(
        "norwegian",
        "no",
        """
        ?:2:0 A:7:1 B:3:4 C:1:10 D:5:1 E:9:1 F:4:2 G:4:2 H:3:3 I:5:1 J:2:4 K:4:2 L:5:1
        M:3:2 N:6:1 O:4:2 P:2:4 Q:0:0 R:6:1 S:6:1 T:6:1 U:3:4 V:3:4 W:1:8 X:0:0 Y:1:6
        Ü:0:0 Z:0:0 Æ:1:6 Ä:0:0 Ø:2:5 Ö:0:0 Å:2:4
        """);
    define(
        "danish",
        "da",
        """
        ?:2:0 A:7:1 B:4:3 C:2:8 D:5:2 E:9:1 F:3:3 G:3:3 H:2:4 I:4:3 J:2:4 K:4:3 L:5:2
        M:3:3 N:6:1 O:5:2 P:2:4 R:6:1 S:5:2 T:5:2 U:3:3 V:3:3 X:1:8 Y:2:4 Z:1:8 Æ:2:4
        Ø:2:4 Å:2:4
        """);
    define(
        "finnish",
        "fi",
        """
        ?:2:0 A:10:1 B:1:8 C:1:10 D:1:7 E:8:1 F:1:8 G:1:8 H:2:4 I:10:1 J:2:4 K:5:2 L:5:2
        M:3:3 N:9:1 O:5:2 P:2:4 R:2:4 S:7:1 T:9:1 U:4:3 V:2:4 W:1:8 Y:2:4 Ä:5:2 Ö:1:7
        """);
    define(
        "czech",
        "cs",
        """
        ?:2:0 A:5:1 Á:2:2 B:2:3 C:3:2 Č:1:4 D:3:1 Ď:1:8 E:5:1 É:2:3 Ě:2:3 F:1:5 G:1:5
        H:3:2 I:4:1 Í:3:2 J:2:2 K:3:1 L:3:1 M:3:2 N:5:1 Ň:1:6 O:6:1 Ó:1:7 P:3:1 R:3:1
        Ř:2:4 S:4:1 Š:2:4 T:4:1 Ť:1:7 U:3:2 Ú:1:5 Ů:1:4 V:4:1 X:1:10 Y:2:2 Ý:2:4 Z:2:2
        Ž:1:4
        """);
    define(
        "hungarian",
        "hu",
        """
        ?:2:0 A:6:1 Á:4:1 B:3:2 C:1:5 [CS]:1:7 D:3:2 E:6:1 É:3:3 F:2:4 G:3:2 [GY]:2:4
        H:2:3 I:3:1 Í:1:5 J:2:4 K:6:1 L:4:1 [LY]:1:8 M:3:1 N:4:1 [NY]:1:5 O:3:1 Ó:3:2
        Ö:2:4 Ő:1:7 P:2:4 R:4:1 S:3:1 [SZ]:2:3 T:5:1 [TY]:1:10 U:2:4 Ú:1:7 Ü:2:4 Ű:1:7
        V:2:3 Z:2:4 [ZS]:1:8
        """);
    define(
        "romanian",
        "ro",
        """
        ?:2:0 A:11:1 B:2:9 C:5:1 D:4:2 E:9:1 F:2:8 G:2:9 H:1:10 I:10:1 J:1:10 L:4:1 M:3:4
        N:6:1 O:5:1 P:4:2 R:7:1 S:5:1 T:7:1 U:6:1 V:2:8 X:1:10 Z:1:10
        """);
    define(
        "greek",
        "el",
        """
        ?:2:0 Α:12:1 Β:1:8 Γ:2:4 Δ:2:4 Ε:8:1 Ζ:1:10 Η:7:1 Θ:1:10 Ι:8:1 Κ:4:2 Λ:3:3 Μ:3:3
        Ν:6:1 Ξ:1:10 Ο:9:1 Π:4:2 Ρ:5:2 Σ:7:1 Τ:8:1 Υ:4:2 Φ:1:8 Χ:1:8 Ψ:1:10 Ω:3:3
        """);
    define(
        "russian",
        "ru",
        """
        ?:2:0 А:8:1 Б:2:3 В:4:1 Г:2:3 Д:4:2 Е:8:1 Ё:1:3 Ж:1:5 З:2:5 И:5:1 Й:1:4 К:4:2
        Л:4:2 М:3:2 Н:5:1 О:10:1 П:4:2 Р:5:1 С:5:1 Т:5:1 У:4:2 Ф:1:10 Х:1:5 Ц:1:5 Ч:1:5
        Ш:1:8 Щ:1:10 Ъ:1:10 Ы:2:4 Ь:2:3 Э:1:8 Ю:1:8 Я:2:3
        """);
    define(
        "ukrainian",
        "uk",
        """
        ?:2:0 А:8:1 Б:2:4 В:4:1 Г:2:4 Ґ:1:10 Д:3:2 Е:5:1 Є:1:8 Ж:1:6 З:2:4 И:7:1 І:5:1
        Ї:1:6 Й:1:5 К:4:2 Л:3:2 М:4:2 Н:7:1 О:10:1 П:3:2 Р:5:1 С:4:2 Т:5:1 У:3:3 Ф:1:8
        Х:1:5 Ц:1:6 Ч:1:5 Ш:1:6 Щ:1:8 Ь:1:5 Ю:1:7 Я:2:4 ʼ:1:10
        """);
    define(
        "hebrew",
        "he",
        """
        ?:2:0 א:6:2 ב:4:4 ג:2:5 ד:4:3 ה:8:1 ו:12:1 ז:1:8 ח:3:4 ט:1:8 י:10:1 כ:2:5 ל:6:2
        מ:6:2 נ:4:3 ס:1:8 ע:2:5 פ:3:4 צ:1:8 ק:3:4 ר:8:1 ש:6:2 ת:9:1
        """);
  }

  private BuiltInSets() {}

  private static void define(String name, String language, String distribution) {
    DISTRIBUTIONS.put(name, distribution);
    LANGUAGES.put(name, language);
  }

  static Optional<Locale> languageOf(TileSet set) {
    String language = LANGUAGES.get(set.name());
    return language != null && named(set.name()).equals(set)
        ? Optional.of(Locale.forLanguageTag(language))
        : Optional.empty();
  }

  static List<String> names() {
    return Collections.unmodifiableList(new ArrayList<>(DISTRIBUTIONS.keySet()));
  }

  static synchronized TileSet named(String name) {
    String key = name.toLowerCase(Locale.ROOT);
    String distribution = DISTRIBUTIONS.get(key);
    if (distribution == null) {
      throw new IllegalArgumentException(
          "no tile set is named "
              + Text.quote(name)
              + "; the built-in ones are "
              + Text.inWords(names()));
    }
    TileSet set = MADE.get(key);
    if (set == null) {
      set = TileSet.of(key, distribution);
      MADE.put(key, set);
    }
    return set;
  }
}
