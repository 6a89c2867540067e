package io.github.tilewright.scoring;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.collect.Iterables;
import java.text.Normalizer;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** What the cells of a tile set's file are called, in English and nine other languages. */
enum Heading {
  VALUE(
      "value|point|score|pt|worth|valeur|wert|punkte?|punktwert|waarde|punten|puntenwaarde|valore?"
          + "|punt[io]?|punteggio|puntuacion?|ponto|pontuacao|wartosc|punkty|punktow|punktacja"
          + "|puanı?|degeri?"),
  COUNT(
      "count|quantity|qty|frequency|freq|amount|number|no|distribution|nombre|quantite|frequence"
          + "|anzahl|menge|haufigkeit|aantal|cantidad|numero|frecuencia|quantitat|quantita"
          + "|quantidade|liczba|ilosc|ade[td]i?|sayı(sı)?|miktar"),
  LETTER(
      "letter|tile|upper(case)?|char(acter)?|lettre|jeton|tuile|buchstaben?|steine?|stenen|letra"
          + "|ficha|lletra|fitx[ae]|letter[ae]|tesser[ae]|peca|litera?|płyt(ka|ek)|harf|tas"),
  /** The small words of a longer heading. */
  FILLER("of|per|in|the|each|bag|case|de|di|del|der|en|van"),
  BLANK(
      "[?]|blank|wild(card)?|joker|blanko|blanco?|comodin(es)?|escarras|jolly|c[ou]ringa|branco"
          + "|mydło"),
  TOTAL("total|sum|summe|gesamt|totaal|som|somme|suma|totale|somma|soma|razem|toplam");

  private static final Splitter WORDS =
      Splitter.on(CharMatcher.anyOf(" _-.:()")).omitEmptyStrings();
  private static final Pattern ACCENTS = Pattern.compile("\\p{M}");
  private static final int MAX_LENGTH = 40;

  private final Pattern word;

  Heading(String words) {
    word = Pattern.compile("(" + words + ")s?");
  }

  /**
   * Whether a cell is this heading. All its words must be known, and the first kind above decides:
   * "Number of points" is a value, and "Number of tiles" a count.
   */
  boolean isIn(String cell) {
    if (cell.length() > MAX_LENGTH) {
      return false;
    }
    String plain = ACCENTS.matcher(Normalizer.normalize(cell, Normalizer.Form.NFD)).replaceAll("");
    List<String> words = WORDS.splitToList(plain.toLowerCase(Locale.ROOT));
    return words.stream().anyMatch(this::has)
        && words.stream().allMatch(text -> has(text) || isWeaker(text));
  }

  /** The first cell that is this heading; -1 if none is. */
  int columnIn(List<String> header) {
    return Iterables.indexOf(header, this::isIn);
  }

  private boolean isWeaker(String text) {
    return Arrays.stream(values())
        .anyMatch(
            other -> other.compareTo(this) > 0 && other.compareTo(FILLER) <= 0 && other.has(text));
  }

  private boolean has(String text) {
    return word.matcher(text).matches();
  }
}
