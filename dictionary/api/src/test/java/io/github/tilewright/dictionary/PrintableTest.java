package io.github.tilewright.dictionary;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.tilewright.dictionary.internal.Text;
import java.util.regex.Pattern;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Each case is written as {@link Text#printable} spells invisible characters out. */
class PrintableTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "👩<U+200D>💻",
        "👨<U+200D>👩<U+200D>👧",
        "🏳<U+FE0F><U+200D>🌈",
        "علی<U+200C>رضا",
        "क्<U+200D>ष",
        "🏴<U+E0067><U+E0062><U+E0077><U+E006C><U+E0073><U+E007F>",
        "🏴<U+200D>☠"
      })
  void whatShapesVisibleCharactersStays(String spelled) {
    assertThat(Text.printable(real(spelled))).isEqualTo(real(spelled));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "علی<U+202E>رضا",
        "é<U+2066>é<U+200B>é<U+001B>é<U+2028>",
        "<U+200D>👩<U+200C>",
        "👩<U+200D><U+200D>💻",
        "👩<U+200D> 💻",
        "Ad<U+200D>a",
        "👩<U+E0067><U+E0062><U+E0077><U+E007F>",
        "🏴<U+E0067><U+E0062><U+E0077>"
      })
  void whatOnlyHidesIsSpelledOut(String spelled) {
    assertThat(Text.printable(real(spelled))).isEqualTo(spelled);
  }

  private static String real(String spelled) {
    return Pattern.compile("<U\\+(\\w+)>")
        .matcher(spelled)
        .replaceAll(match -> Character.toString(Integer.parseInt(match.group(1), 16)));
  }
}
