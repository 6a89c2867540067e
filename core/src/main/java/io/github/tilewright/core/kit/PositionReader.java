package io.github.tilewright.core.kit;

import static com.google.common.base.Preconditions.checkState;

import com.google.common.base.Ascii;
import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableList;
import com.google.common.primitives.Ints;
import io.github.tilewright.core.Ruling;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.internal.Cursor;
import io.github.tilewright.core.internal.Document;
import io.github.tilewright.core.internal.RulingText;
import io.github.tilewright.dictionary.internal.Text;
import io.github.tilewright.scoring.Tile;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Hands each line of a position to its reader, and reads the lines that every game may have. */
final class PositionReader {
  /** The keyword of the line that says that the host has stopped, drawn or aborted the game. */
  static final String ENDED = "host-ended";

  static final String SEED = "seed";

  /** How often a line may be given. */
  enum Times {
    ONCE,
    PER_SEAT,
    ANY
  }

  private record Declared(Times times, Consumer<LineReader> reader) {}

  private final Position<?> position;
  private final Document document;
  private final List<Document.Entry> entries;
  private final Map<String, Declared> declared = new HashMap<>();

  /** In the text of a view, how many tiles each seat holds face down. */
  private final Map<Seat, Integer> faceDown = new TreeMap<>();

  private final Optional<Ruling> ending;
  private @Nullable Seat viewer;
  private boolean hasRead;

  /** Where a fault is reported: the line being read, or else the last. */
  private Cursor cursor;

  PositionReader(Position<?> position, Document document) {
    this.position = position;
    this.document = document;
    this.entries = document.position();
    this.cursor = document.last();
    this.ending = takeEnding();
    declare(document.kind().bagKeyword(), Times.ONCE, line -> position.setBag(line.tiles()));
    declare("resigned", Times.PER_SEAT, this::readResigned);
    if (position.rules().settings().game.keepsSecretSeed()
        && document.kind() == Document.Kind.GAME) {
      declare(SEED, Times.ONCE, this::readSeed);
    }
    if (position.rules().settings().game.keepsSecrets()) {
      declare("hidden", Times.PER_SEAT, this::readHidden);
      declare("secrets", Times.PER_SEAT, this::readSecrets);
    }
  }

  /** Any other line with that keyword is left to the game, which may have had it first. */
  private Optional<Ruling> takeEnding() {
    for (Document.Entry entry : entries) {
      if (entry.keyword().equals(ENDED)) {
        Cursor line = entry.afterKeyword();
        Optional<Ruling> found = RulingText.ending(line.peek());
        if (found.isPresent()) {
          line.finish(line.next("a ruling"));
          entries.remove(entry);
          return found;
        }
      }
    }
    return Optional.empty();
  }

  void declare(String keyword, Times times, Consumer<LineReader> reader) {
    checkState(
        !Document.isHeader(keyword) && !declared.containsKey(keyword),
        "the keyword %s is taken",
        keyword);
    declared.put(keyword, new Declared(times, reader));
  }

  boolean has(String keyword) {
    return document.optional(keyword).isPresent();
  }

  boolean hasOnlyBag() {
    return entries.stream()
        .map(Document.Entry::keyword)
        .allMatch(
            keyword ->
                keyword.equals(document.kind().bagKeyword())
                    || (keyword.equals(SEED) && declared.containsKey(SEED)));
  }

  boolean hasRead() {
    return hasRead;
  }

  Cursor cursor() {
    return cursor;
  }

  void pointAtBag() {
    cursor = document.optional(document.kind().bagKeyword()).orElse(document.last());
  }

  Optional<Seat> viewer() {
    return Optional.ofNullable(viewer);
  }

  Optional<Ruling> ending() {
    return ending;
  }

  void read(List<String> last) {
    refuseRepeats();
    entries.sort(Comparator.comparing(entry -> last.indexOf(entry.keyword())));
    for (Document.Entry entry : entries) {
      cursor = entry.afterKeyword();
      Declared line = declared.get(entry.keyword());
      if (line == null) {
        String title = position.rules().definition().title();
        throw cursor.fault(title + " has no line " + Text.quote(entry.keyword()));
      }
      line.reader.accept(
          new LineReader(cursor, entry.keyword(), position.rules(), position.seats().size()));
      cursor.finish();
    }
    cursor = document.last();
    faceDown.forEach(this::guessHidden);
    hasRead = true;
  }

  private void refuseRepeats() {
    Set<String> seen = new HashSet<>();
    for (Document.Entry entry : entries) {
      Declared line = declared.get(entry.keyword());
      Times times = line == null ? Times.ANY : line.times;
      Cursor rest = entry.afterKeyword();
      String key =
          entry.keyword() + (times == Times.PER_SEAT ? " " + rest.integer("a seat number") : "");
      if (times != Times.ANY && !seen.add(key)) {
        throw rest.fault("there is already a line " + Text.quote(key));
      }
    }
  }

  private void readResigned(LineReader line) {
    Seat seat = line.seat();
    position.resign(seat);
    if (Ascii.equalsIgnoreCase(line.peek(), "forfeit")) {
      line.next("a ruling");
      position.dealer().apply(RulingText.readForfeit(seat, cursor));
    }
  }

  private void readSeed(LineReader line) {
    String seed = Ascii.toLowerCase(line.next("a seed"));
    position.dealer().setSeed(cursor.checked(() -> Text.checkName("a seed", seed)));
  }

  private void readHidden(LineReader line) {
    Seat seat = line.seat();
    if (document.kind() == Document.Kind.VIEW && Ints.tryParse(cursor.peek()) != null) {
      faceDown.put(seat, line.integer("a number of tiles"));
    } else {
      List<Tile> tiles = line.tiles();
      position.exchange(ImmutableList.of(), tiles);
      position.dealer().setHiddenTiles(seat, tiles);
      viewer = tiles.isEmpty() ? viewer : seat;
    }
  }

  private void readSecrets(LineReader line) {
    Seat seat = line.seat();
    List<String> secrets = Splitter.on(' ').omitEmptyStrings().splitToList(line.rest());
    secrets.forEach(secret -> cursor.checked(() -> Text.checkName("a secret", secret)));
    position.dealer().setSecrets(seat, secrets);
    viewer = seat;
  }

  /** Any unseen tiles will do for a hand that a view does not show. */
  private void guessHidden(Seat seat, int count) {
    Dealer dealer = position.dealer();
    position.require(
        count >= 0 && count <= dealer.bagSize(),
        "seat %s cannot hide %s tiles",
        seat.number(),
        count);
    dealer.setHiddenTiles(seat, dealer.draw(count));
  }
}
