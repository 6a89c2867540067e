package io.github.tilewright.scoring;

import io.github.tilewright.dictionary.internal.Text;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/**
 * The sets that a record can name. Stored records depend on them, so they never change.
 *
 * <p>Every game starts here, so it uses plain collections, which a fresh JVM has loaded already.
 */
final class BuiltInSets {
  private static final Map<String, String> DISTRIBUTIONS = new LinkedHashMap<>();

  /** Each set is made when first asked for, and then shared by all its games. */
  private static final Map<String, TileSet> MADE = new HashMap<>();

  static {
    DISTRIBUTIONS.put(
        "english",
        """
        ?:2:0 A:9:1 B:2:3 C:2:3 D:4:2 E:12:1 F:2:4 G:3:2 H:2:4 I:9:1 J:1:8 K:1:5 L:4:1
        M:2:3 N:6:1 O:8:1 P:2:3 Q:1:10 R:6:1 S:4:1 T:6:1 U:4:1 V:2:4 W:2:4 X:1:8 Y:2:4
        Z:1:10
        """);
    DISTRIBUTIONS.put(
        "french",
        """
        ?:2:0 A:9:1 B:2:3 C:2:3 D:3:2 E:15:1 F:2:4 G:2:2 H:2:4 I:8:1 J:1:8 K:1:10 L:5:1
        M:3:2 N:6:1 O:6:1 P:2:3 Q:1:8 R:6:1 S:6:1 T:6:1 U:6:1 V:2:4 W:1:10 X:1:10 Y:1:10
        Z:1:10
        """);
    DISTRIBUTIONS.put(
        "german",
        """
        ?:2:0 A:5:1 Ä:1:6 B:2:3 C:2:4 D:4:1 E:15:1 F:2:4 G:3:2 H:4:2 I:6:1 J:1:6 K:2:4
        L:3:2 M:4:3 N:9:1 O:3:2 Ö:1:8 P:1:4 Q:1:10 R:6:1 S:7:1 T:6:1 U:6:1 Ü:1:6 V:1:6
        W:1:3 X:1:8 Y:1:10 Z:1:3
        """);
    DISTRIBUTIONS.put(
        "spanish",
        """
        ?:2:0 A:12:1 B:2:3 C:4:3 [CH]:1:5 D:5:2 E:12:1 F:1:4 G:2:2 H:2:4 I:6:1 J:1:8
        L:4:1 [LL]:1:8 M:2:3 N:5:1 Ñ:1:8 O:9:1 P:2:3 Q:1:5 R:5:1 [RR]:1:8 S:6:1 T:4:1
        U:5:1 V:1:4 X:1:8 Y:1:4 Z:1:10
        """);
    DISTRIBUTIONS.put(
        "dutch",
        """
        ?:2:0 A:6:1 B:2:3 C:2:5 D:5:2 E:18:1 F:2:4 G:3:3 H:2:4 I:4:1 J:2:4 K:3:3 L:3:3
        M:3:3 N:10:1 O:6:1 P:2:3 Q:1:10 R:5:2 S:5:2 T:5:2 U:3:4 V:2:4 W:2:5 X:1:8 Y:1:8
        Z:2:4
        """);
    DISTRIBUTIONS.put(
        "polish",
        """
        ?:2:0 A:9:1 Ą:1:5 B:2:3 C:3:2 Ć:1:6 D:3:2 E:7:1 Ę:1:5 F:1:5 G:2:3 H:2:3 I:8:1
        J:2:3 K:3:2 L:3:2 Ł:2:3 M:3:2 N:5:1 Ń:1:7 O:6:1 Ó:1:5 P:3:2 R:4:1 S:4:1 Ś:1:5
        T:3:2 U:2:3 W:4:1 Y:4:2 Z:5:1 Ź:1:9 Ż:1:5
        """);
    DISTRIBUTIONS.put(
        "catalan",
        """
        ?:2:0 A:12:1 B:2:3 C:3:2 Ç:1:10 D:3:2 E:13:1 F:1:4 G:2:3 H:1:8 I:8:1 J:1:8 L:4:1
        [L·L]:1:10 M:3:2 N:6:1 [NY]:1:10 O:5:1 P:2:3 [QU]:1:8 R:8:1 S:8:1 T:5:1 U:4:1
        V:1:4 X:1:10 Z:1:8
        """);
    DISTRIBUTIONS.put(
        "italian",
        """
        ?:2:0 A:14:1 B:3:5 C:6:2 D:3:5 E:11:1 F:3:5 G:2:8 H:2:8 I:12:1 L:5:3 M:5:3 N:5:3
        O:15:1 P:3:5 Q:1:10 R:6:2 S:6:2 T:6:2 U:5:3 V:3:5 Z:2:8
        """);
    DISTRIBUTIONS.put(
        "portuguese",
        """
        ?:3:0 A:14:1 B:3:3 C:4:2 Ç:2:3 D:5:2 E:11:1 F:2:4 G:2:4 H:2:4 I:10:1 J:2:5 L:5:2
        M:6:1 N:4:3 O:10:1 P:4:2 Q:1:6 R:6:1 S:8:1 T:5:1 U:7:1 V:2:4 X:1:8 Z:1:8
        """);
    DISTRIBUTIONS.put(
        "turkish",
        """
        ?:2:0 A:12:1 B:2:3 C:2:4 Ç:2:4 D:2:3 E:8:1 F:1:7 G:1:5 Ğ:1:8 H:1:5 I:4:2 İ:7:1
        J:1:10 K:7:1 L:7:1 M:4:2 N:5:1 O:3:2 Ö:1:7 P:1:5 R:6:1 S:3:2 Ş:2:4 T:5:1 U:3:2
        Ü:2:3 V:1:7 Y:2:3 Z:2:4
        """);
    DISTRIBUTIONS.put(
        "english-144",
        """
        A:13:1 B:3:3 C:3:3 D:6:2 E:18:1 F:3:4 G:4:2 H:3:4 I:12:1 J:2:8 K:2:5 L:5:1 M:3:3
        N:8:1 O:11:1 P:3:3 Q:2:10 R:9:1 S:6:1 T:9:1 U:6:1 V:3:4 W:3:4 X:2:8 Y:3:4 Z:2:10
        """);
  }

  private BuiltInSets() {}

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
