package io.github.tilewright.dictionary.internal.reader;

import com.google.common.collect.HashMultimap;
import com.google.common.collect.SetMultimap;
import io.github.tilewright.dictionary.internal.Text;
import io.github.tilewright.dictionary.internal.reader.Leftovers.Cause;
import io.github.tilewright.dictionary.internal.reader.QuotedStrings.Found;
import io.github.tilewright.dictionary.internal.reader.QuotedStrings.Place;
import io.github.tilewright.dictionary.internal.reader.QuotedStrings.Role;
import io.github.tilewright.dictionary.internal.reader.Sample.Line;
import io.github.tilewright.dictionary.reading.Form;
import io.github.tilewright.dictionary.reading.WordListException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * JSON or source code. The entries are the strings at whichever place in its structure has the most
 * words.
 *
 * @param place where the entries are; if its name is empty, it matches any key with the same
 *     brackets and role
 * @param code whether this is source code, in which a syntax error gives only a warning
 * @param chosen whether the user named the place, and so wants no other
 */
record QuotedLayout(int firstLine, Place place, boolean code, boolean chosen) implements Layout {
  /** Not every bracket opens JSON: [CH]ICO is a word. */
  private static final Pattern OPENS_JSON = Pattern.compile("\\[\\s*+(?:[\"'\\[\\]{]|$)|\\{");

  /** Such as {@code = [} or {@code = List.of(}, before a string, a comment or the line's end. */
  private static final Pattern OPENS_ARRAY =
      Pattern.compile(
          "(?:=|\\breturn\\b|\\bdefault\\b)\\h*+(?:new )?[\\w.<>&!]*+(?:\\[]\\w*+ ?)?"
              + "[\\[{(]{1,3}+\\h*+(?:[\"'#]|/[/*]|\\w++:|$)");

  /** A file is not taken for code if its unquoted words outnumber its entries by this many. */
  private static final int MAX_CODE = 30;

  private static final int WORD_WEIGHT = 20;

  /** How many times more the strings count in a field or an array that is named "word". */
  private static final int NAMED_WEIGHT = 100;

  static boolean opensJson(Line line) {
    return OPENS_JSON.matcher(line.text()).lookingAt();
  }

  /** The file as JSON or as code, if it looks like either. */
  static Optional<Layout> guess(Sample sample, Tally tally) throws IOException {
    Sample json = sample.below(QuotedLayout::opensJson);
    boolean isJson = json.size() > 0 && opensJson(json.first());
    boolean assigns = sample.count(line -> OPENS_ARRAY.matcher(line.text()).find()) > 0;
    if (assigns && !opensJson(sample.first())) {
      List<Found> strings = stringsOf(sample);
      QuotedLayout code = new QuotedLayout(sample.firstNumber(), fullest(strings), true, false);
      long bare =
          strings.stream()
              .filter(found -> found.place().role() == Role.BARE)
              .map(Found::text)
              .distinct()
              .count();
      long words = strings.stream().filter(f -> code.holds(f) && tally.keeps(f.text())).count();
      if (words > 1 && bare < words + MAX_CODE) {
        return Optional.of(code);
      }
    }
    return isJson ? Optional.of(json(json)) : Optional.empty();
  }

  static Layout insist(Sample sample, Tally tally) throws IOException {
    Optional<Layout> found = guess(sample, tally);
    if (!found.isPresent() && sample.count(line -> line.text().contains("[")) == 0) {
      throw new WordListException(
          sample.firstNumber(), "JSON must hold an array of words: expected [ but found none");
    }
    return found.isPresent() ? found.get() : json(sample);
  }

  /** The strings under one key, if this is JSON or code that has it. */
  static Optional<Layout> under(String key, Sample sample, Tally tally) throws IOException {
    if (guess(sample, tally).orElse(null) instanceof QuotedLayout whole
        && whole.firstLine == sample.firstNumber()) {
      for (Found found : stringsOf(sample)) {
        if (found.place().name().equalsIgnoreCase(key)) {
          return Optional.of(new QuotedLayout(whole.firstLine, found.place(), whole.code, true));
        }
      }
    }
    return Optional.empty();
  }

  private static Layout json(Sample sample) throws IOException {
    return new QuotedLayout(sample.firstNumber(), fullest(stringsOf(sample)), false, false);
  }

  private static List<Found> stringsOf(Sample sample) throws IOException {
    QuotedStrings strings = new QuotedStrings(new Cursor(Text.join("\n", sample.map(Line::text))));
    List<Found> all = new ArrayList<>();
    for (Found found = strings.next(); found != null; found = strings.next()) {
      all.add(found);
    }
    return all;
  }

  /** The place with the most distinct words, the first on a tie. Other strings count a little. */
  private static Place fullest(List<Found> strings) {
    Map<Place, Integer> weights = new LinkedHashMap<>();
    SetMultimap<Place, String> seen = HashMultimap.create();
    for (Found found : strings) {
      Place at = found.place();
      boolean named = isNamedForWords(at);
      Place place =
          at.role() == Role.ELEMENT && !named ? new Place(at.brackets(), at.role(), "") : at;
      if (at.role() == Role.BARE || at.brackets().isEmpty()) {
        continue;
      }
      int weight = (Shapes.isWord(found.text()) ? WORD_WEIGHT : 1) * (named ? NAMED_WEIGHT : 1);
      if (seen.put(place, found.text())) {
        weights.merge(place, weight, Integer::sum);
      } else if (at.role() == Role.KEY) {
        weights.merge(place, -weight, Integer::sum); // A key that recurs is the name of a field.
      }
    }
    return weights.isEmpty()
        ? new Place("[", Role.ELEMENT, "")
        : Collections.max(weights.entrySet(), Map.Entry.comparingByValue()).getKey();
  }

  /**
   * Whether the place has a key such as "word" and is inside an array. Outside an array, that key
   * may be just an entry of a glossary.
   */
  private static boolean isNamedForWords(Place place) {
    return place.brackets().contains("[") && Shapes.isWordHeading(place.name());
  }

  @Override
  public Form form() {
    return Form.JSON;
  }

  @Override
  public String description() {
    return (place.name().isEmpty() ? "" : Text.quote(place.name()) + " in ")
        + (code ? "source code" : "JSON");
  }

  @Override
  public void read(Cursor cursor, Tally tally) throws IOException {
    QuotedStrings strings = new QuotedStrings(cursor);
    String entry = "";
    String early = ""; // A definition that comes before its word, in the same object.
    for (Found found = strings.next(); found != null; found = strings.next()) {
      if (found.outermost() < place.brackets().length()) {
        entry = "";
        early = "";
      }
      if (holds(found)) {
        entry = found.text();
        tally.add(found.line(), entry);
        tally.define(entry, early);
        early = "";
      } else {
        if (defines(found, entry)) {
          tally.define(entry, found.text());
          early = entry.isEmpty() && place.role() == Role.VALUE ? found.text() : "";
        }
        if (!chosen && !isStatement(found.place()) && !isRemark(found)) {
          tally.leftovers().beside(causeOf(found.place()), found.line(), found.text());
        }
      }
    }
    WordListException fault = strings.fault();
    if (fault != null && !code) {
      throw fault;
    }
    if (fault != null) {
      tally.warn(fault.getMessage() + "; if words are missing, set the form option to all");
    }
  }

  private boolean holds(Found found) {
    Place at = found.place();
    return at.role() == place.role()
        && at.brackets().equals(place.brackets())
        && (place.name().isEmpty() || at.name().equals(place.name()));
  }

  /** Whether this is a name in some function or call, which needs no warning as a lost word. */
  private boolean isStatement(Place at) {
    return code
        && at.role() == Role.BARE
        && !at.brackets().isEmpty()
        && !at.brackets().equals(place.brackets());
  }

  /**
   * Whether this is a phrase in another field of an object whose entry is under a key such as
   * "word". It needs no warning.
   */
  private boolean isRemark(Found found) {
    return Shapes.isWordHeading(place.name())
        && isFieldOfRow(found.place())
        && Shapes.SPACE.matchesAnyOf(found.text())
        && Shapes.isPhrase(found.text());
  }

  /** Rows stand in an array, or in an object that has a key for each. */
  private boolean isFieldOfRow(Place at) {
    return place.role() == Role.VALUE
        && at.role() == Role.VALUE
        && at.brackets().length() > 1
        && at.brackets().equals(place.brackets());
  }

  private boolean defines(Found found, String entry) {
    String key = found.place().name();
    return place.role() != Role.ELEMENT
        && !key.isEmpty()
        && ((place.role() == Role.KEY && key.equals(entry)) || Shapes.isDefinitionHeading(key));
  }

  private Cause causeOf(Place other) {
    if (other.role() == Role.BARE) {
      return Cause.mostlyNotWords("outside quotes", Leftovers.TAKE_ALL);
    }
    if (other.role() == Role.KEY) {
      return Cause.mostlyNotWords("a key", Leftovers.TAKE_ALL);
    }
    if (place.role() == Role.KEY) {
      return Cause.of("the value of a key", Leftovers.TAKE_ALL);
    }
    boolean outsideRows =
        other.role() == Role.VALUE && !other.brackets().contains("[") && !isFieldOfRow(other);
    if (other.name().isEmpty() || outsideRows) {
      return other.role() == Role.ELEMENT && !other.brackets().isEmpty()
          ? Cause.of("in another array", Leftovers.TAKE_ALL)
          : Cause.mostlyNotWords("outside the arrays", Leftovers.TAKE_ALL);
    }
    return Cause.of("under the key " + Text.quote(other.name()), Leftovers.CHOOSE_COLUMN);
  }
}
