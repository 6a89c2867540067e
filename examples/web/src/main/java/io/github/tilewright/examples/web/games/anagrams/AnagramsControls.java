package io.github.tilewright.examples.web.games.anagrams;

import static io.github.tilewright.examples.web.games.anagrams.AnagramsScene.lettersOf;
import static io.github.tilewright.examples.web.games.anagrams.AnagramsScene.tile;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.common.collect.Lists;
import io.github.tilewright.anagrams.AnagramsMove;
import io.github.tilewright.anagrams.AnagramsView;
import io.github.tilewright.anagrams.TableWord;
import io.github.tilewright.core.Move;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.View;
import io.github.tilewright.core.Violation;
import io.github.tilewright.dictionary.Letter;
import io.github.tilewright.dictionary.Letters;
import io.github.tilewright.dictionary.Spelling;
import io.github.tilewright.dictionary.Word;
import io.github.tilewright.examples.web.json.Request;
import io.github.tilewright.examples.web.scene.Controls;
import io.github.tilewright.examples.web.table.Refusal;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The word that a player is spelling, and any that they have tapped to steal. With none tapped, the
 * library says which claim the word means.
 */
final class AnagramsControls implements Controls {
  private final Seat seat;
  private final List<Word> chosen = new ArrayList<>();
  private List<String> line = List.of();
  private @Nullable AnagramsView shown;

  /** Whether Enter was the last key. The line stays until its word is on the table. */
  private boolean claimed;

  AnagramsControls(Seat seat) {
    this.seat = seat;
  }

  @Override
  public Optional<Move> apply(Request gesture) {
    claimed = false;
    if (gesture.text("type").equals("tap")) {
      tap(gesture);
      return Optional.empty();
    }
    String key = gesture.text("key");
    switch (key) {
      case "Enter" -> claimed = true;
      case "Backspace" -> putBack(line.size() - 1);
      case "Escape" -> clear();
      default -> spell(key);
    }
    return claimed ? claim().map(Move.class::cast) : Optional.empty();
  }

  private void tap(Request tap) {
    switch (tap.text("on")) {
      case "line" -> putBack(tap.number("index"));
      case "word" -> {
        // By its text, since a steal moves the others up.
        String seen = tap.text("seen");
        Word word =
            words().stream()
                .filter(each -> each.toString().equals(seen))
                .findFirst()
                .orElseThrow(() -> Refusal.conflict("stale", seen + " is no longer there"));
        if (!chosen.remove(word)) {
          chosen.add(word);
        }
      }
      default -> throw Refusal.badRequest("a tap is on a word or the line");
    }
  }

  /** A key that spells nothing yet stays as it is: it may be the Q of a QU tile. */
  private void spell(String keys) {
    List<String> longer = new ArrayList<>(line);
    keys.toUpperCase(Locale.ROOT).codePoints().mapToObj(Character::toString).forEach(longer::add);
    if (longer.size() <= Word.MAX_LENGTH) {
      line = read(text() + keys).map(AnagramsScene::lettersOf).orElse(longer);
    }
  }

  private void putBack(int position) {
    if (position >= 0 && position < line.size()) {
      line = new ArrayList<>(line);
      line.remove(position);
    }
  }

  private void clear() {
    line = List.of();
    chosen.clear();
    claimed = false;
  }

  private Optional<AnagramsMove.Claim> claim() {
    if (line.isEmpty()) {
      return Optional.empty();
    }
    if (chosen.isEmpty()) {
      return Optional.of(view().claimOf(seat, text()));
    }
    Spelling spelling = view().rules().spelling();
    String word = read(text()).map(spelling::textOf).orElse(text());
    return Optional.of(AnagramsMove.steal(seat, Lists.transform(chosen, spelling::textOf), word));
  }

  @Override
  public void draw(ObjectNode scene, View view) {
    shown = (AnagramsView) view;
    chosen.retainAll(words());
    if (claimed && Lists.transform(words(), Word::toString).contains(text())) {
      clear();
    }
    Optional<AnagramsMove.Claim> claim = claim();
    List<Violation> reasons = claim.map(view::check).orElse(List.of());
    Optional<AnagramsMove.Claim> legal = claim.filter(each -> reasons.isEmpty());
    Spelling spelling = view.rules().spelling();
    List<Word> taking =
        legal.map(each -> Lists.transform(each.oldWords(), spelling::word)).orElse(chosen);
    ObjectNode screen =
        scene
            .putObject("screen")
            .put("canFlip", view.check(AnagramsMove.flip(seat)).isEmpty())
            .put("canConfirm", legal.isPresent())
            .put("why", Violation.explain(reasons))
            .putPOJO("codes", reasons.stream().map(Violation::code).toList())
            .putPOJO("chosen", chosen.stream().map(words()::indexOf).toList())
            .putPOJO("taking", taking.stream().map(words()::indexOf).toList());
    if (legal.isPresent()) {
      Word word = spelling.word(legal.get().word());
      line = lettersOf(word);
      screen.put("points", AnagramsScene.worth(view(), word));
    }
    addTiles(screen, taking);
  }

  /** Says where the line's letters come from: the words being taken first, and then the pool. */
  private void addTiles(ObjectNode screen, List<Word> taking) {
    List<String> left = new ArrayList<>(line);
    ArrayNode lent = screen.putArray("lent");
    for (Word word : taking) {
      lettersOf(word).forEach(letter -> lent.add(tile(letter).put("used", left.remove(letter))));
    }
    ArrayNode fromPool = screen.putArray("fromPool");
    view().pool().toList().stream().map(Letter::text).filter(left::remove).forEach(fromPool::add);
    // With no word tapped, the rest may yet come from any word on the table.
    words().stream()
        .filter(word -> taking.isEmpty())
        .forEach(word -> lettersOf(word).forEach(left::remove));
    ArrayNode tiles = screen.putArray("line");
    for (String letter : Lists.reverse(line)) {
      tiles.insert(0, tile(letter).put("lacking", left.remove(letter)));
    }
  }

  private String text() {
    return String.join("", line);
  }

  /** Where the list spells a word in two ways, as Hungarian may, this is one that has its tiles. */
  private Optional<Word> read(String text) {
    Letters tiles =
        (chosen.isEmpty() ? words() : chosen)
            .stream().map(Word::letters).reduce(view().pool(), Letters::plus);
    return view().rules().spelling().tryWord(text, word -> tiles.containsAll(word.letters()));
  }

  private List<Word> words() {
    return Lists.transform(view().words(), TableWord::word);
  }

  private AnagramsView view() {
    return Objects.requireNonNull(shown, "a window is drawn before it is used");
  }
}
