import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * The only differences from 1.0.0 that are allowed: a list of house rules, verbs or games may have
 * gained these names. It may not lose one, or change its order.
 */
final class Additions {
  private static final Set<String> NAMES = Set.of("dump", "win", "anagrams");
  private static final Pattern LIST_OF_CHOICES =
      Pattern.compile("(?<=expected |its rules are )[a-z-]+(?:, [a-z-]+)*( or | and )[a-z-]+");

  private Additions() {}

  static String removedFrom(String text) {
    String oldRules = text.replace(", dump=no", "").replace(", win=score", "");
    boolean listsChoices = text.contains("expected ") || text.contains("its rules are ");
    return listsChoices
        ? LIST_OF_CHOICES.matcher(oldRules).replaceAll(Additions::oldChoices)
        : oldRules;
  }

  private static String oldChoices(MatchResult list) {
    String conjunction = list.group(1);
    List<String> choices = new ArrayList<>(List.of(list.group().split(", |" + conjunction)));
    choices.removeAll(NAMES);
    return String.join(", ", choices).replaceFirst(", (?=[a-z-]+$)", conjunction);
  }
}
