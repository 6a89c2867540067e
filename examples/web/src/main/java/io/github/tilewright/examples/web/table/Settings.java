package io.github.tilewright.examples.web.table;

import io.github.tilewright.core.Rules;
import io.github.tilewright.core.inkwell.Inkwell;
import io.github.tilewright.core.taketwo.TakeTwo;
import io.github.tilewright.dictionary.Lexicon;
import java.util.List;
import java.util.Map;

/**
 * What a host asks for.
 *
 * @param rivals the {@linkplain Player#kind kind} of each seat after the host's
 * @param rules the house rules that differ from the {@link #defaults}
 */
public record Settings(
    String game, List<String> rivals, String lexicon, Map<String, String> rules) {
  public static final List<String> GAMES = List.of("inkwell", "take-two");
  public static final List<String> LEXICONS = List.of("english-1", "english-family-1");

  /** People cannot see every word, and over a network could drain the bag with nonsense. */
  public static Rules defaults(String game) {
    return switch (game) {
      case "inkwell" -> Inkwell.builder().freePass(true).build();
      case "take-two" -> TakeTwo.builder().checkOnCall(true).build();
      default -> throw Refusal.badRequest("the games are " + String.join(" and ", GAMES));
    };
  }

  /**
   * The rules asked for.
   *
   * @throws IllegalArgumentException if the library refuses them
   */
  Rules toRules() {
    if (!LEXICONS.contains(lexicon)) {
      throw Refusal.badRequest("the lexicons are " + String.join(" and ", LEXICONS));
    }
    Rules.Builder builder = defaults(game).toBuilder().lexicon(Lexicon.load(lexicon));
    rules.forEach(builder::houseRule);
    return builder.build();
  }
}
