package io.github.tilewright.core.inkwell;

import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.kit.LineReader;
import io.github.tilewright.core.kit.LineWriter;
import io.github.tilewright.core.kit.Position;
import io.github.tilewright.dictionary.Letter;
import io.github.tilewright.dictionary.Letters;
import io.github.tilewright.dictionary.Word;
import io.github.tilewright.scoring.Tile;
import io.github.tilewright.scoring.TileSet;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Builds a position by hand, for a puzzle or a test; see {@link Inkwell#position}.
 *
 * <pre>{@code
 * InkwellState puzzle =
 *     rules.position(2).inkwell("E").rack(Seat.of(1), "W").word(Seat.of(2), "RATE").build();
 * }</pre>
 *
 * <p>Letters are given as {@linkplain TileSet#parse rows of tiles}, and what is not given is empty.
 * A position may use fewer tiles than the set, and page words that the lexicon lacks. Anything that
 * no game could hold throws {@link IllegalArgumentException} from the call that causes it.
 */
public final class InkwellPosition {
  /** A steal adds a letter with each flourish, so every later snapshot is within this too. */
  private static final int MAX_FLOURISHES_PER_LETTER = 1_000;

  private final Position<Table> position;
  private final Inkwell rules;
  private final List<Letters> racks;
  private final List<PageWord> page = new ArrayList<>();
  private List<Tile> inkwell = List.of();
  private Seat turn = Seat.of(1);
  private boolean quiet;

  /** Null unless a snapshot says whether the game is over. */
  private @Nullable Boolean over;

  InkwellPosition(Position<Table> position) {
    this.position = position;
    this.rules = (Inkwell) position.rules();
    Letters none = rules.tiles().lettersOf(List.of());
    this.racks = new ArrayList<>(Collections.nCopies(position.seats().size(), none));
  }

  /** Sets the inkwell's places, with {@code .} for an emptied one. It is not topped up. */
  public InkwellPosition inkwell(String row) {
    List<Tile> places = new ArrayList<>();
    for (String letters : Splitter.on('.').split(row)) {
      places.addAll(position.tiles(letters));
      places.add(Table.GAP);
    }
    places.remove(places.size() - 1);
    int limit = rules.inkwellSize();
    position.require(
        places.size() <= limit, "the inkwell holds %s letters, not %s", limit, places.size());
    position.exchange(withoutGaps(inkwell), withoutGaps(places));
    inkwell = places;
    return this;
  }

  private static List<Tile> withoutGaps(List<Tile> places) {
    return ImmutableList.copyOf(Iterables.filter(places, tile -> !tile.equals(Table.GAP)));
  }

  /** Sets the undrawn tiles, next first. */
  public InkwellPosition bag(String row) {
    position.setBag(position.tiles(row));
    return this;
  }

  /** Sets a player's letters. */
  public InkwellPosition rack(Seat seat, String row) {
    int index = position.indexOf(seat);
    List<Tile> tiles = position.tiles(row);
    int limit = rules.rackSize();
    position.require(tiles.size() <= limit, "a rack holds %s letters, not %s", limit, tiles.size());
    position.exchange(Tile.allOf(racks.get(index)), tiles);
    racks.set(index, rules.tiles().lettersOf(tiles));
    return this;
  }

  /** Adds a word to the end of the page. */
  public InkwellPosition word(Seat owner, String word) {
    return word(owner, word, 0);
  }

  /** Adds a word with some flourishes to the end of the page. */
  public InkwellPosition word(Seat owner, String word, int flourishes) {
    position.indexOf(owner);
    Word spelled = position.word(word);
    position.require(
        spelled.length() >= rules.minWord(),
        "%s is shorter than %s letters",
        spelled,
        rules.minWord());
    position.require(
        flourishes >= 0 && flourishes <= MAX_FLOURISHES_PER_LETTER * spelled.length(),
        "a word cannot have %s flourishes",
        flourishes);
    position.exchange(List.of(), Tile.allOf(spelled.letters()));
    page.add(new PageWord(page.size(), spelled, owner, flourishes));
    return this;
  }

  /** Sets whose turn it is, in place of seat 1. */
  public InkwellPosition turn(Seat seat) {
    turn = position.seats().get(position.indexOf(seat));
    return this;
  }

  /** Marks a player as having given up. */
  public InkwellPosition resigned(Seat seat) {
    position.resign(seat);
    return this;
  }

  /** The game in this position. On seat 1's turn a round is about to begin, so it may be over. */
  public InkwellState build() {
    return (InkwellState) position.start(table());
  }

  /** Fills an empty position with all that a view shows. */
  InkwellPosition copy(InkwellView view) {
    Table table = view.table();
    position.exchange(List.of(), view.tilesOnTable());
    position.setBag(view.unseenTiles());
    view.seats().stream().filter(view::hasResigned).forEach(position::resign);
    inkwell = table.inkwell();
    Collections.copy(racks, table.racks());
    page.addAll(table.page());
    turn = table.turn();
    quiet = table.quiet();
    return this;
  }

  /** Fills the inkwell from the bag. */
  Table deal() {
    inkwell = position.dealer().draw(rules.inkwellSize());
    return table();
  }

  private Table table() {
    boolean roundBegins = turn.number() == 1;
    Table table =
        new Table(
            ImmutableList.copyOf(inkwell),
            ImmutableList.copyOf(racks),
            ImmutableList.copyOf(page),
            turn,
            rules.freePass() && (roundBegins || quiet),
            Table.Status.PLAYING);
    InkwellView view = (InkwellView) position.start(table).view();
    if (view.isOver()) {
      position.require(over == null || over, "too many have resigned for the game to go on");
      return table.ended();
    } else if (over != null && over) {
      position.require(
          rules.freePass() || RuleSheet.isStalemate(view),
          "the game cannot be over while a player can move");
      return table.ended();
    }
    boolean stuck = roundBegins && RuleSheet.isStalemate(view);
    if (stuck && over == null) {
      return table.ended();
    }
    position.require(
        !view.hasResigned(turn), "seat %s has resigned, and cannot have the turn", turn.number());
    return table.stalledIf(stuck);
  }

  Table read() {
    position
        .once("inkwell", line -> inkwell(line.rest()))
        .perSeat("rack", line -> rack(Seat.of(line.integer("a seat number")), line.rest()))
        .repeated("word", this::readWord)
        .once("turn", line -> turn(line.seat()))
        .once("over", line -> over = line.keyword("yes or no", "yes", "no").equals("yes"))
        .once("quiet", line -> readQuiet())
        .read();
    return table();
  }

  private void readQuiet() {
    position.require(rules.freePass(), "a round of passes counts only under pass free");
    quiet = true;
  }

  private void readWord(LineReader line) {
    word(
        Seat.of(line.integer("a seat number")),
        line.next("a word"),
        line.hasNext() ? line.integer("a number of flourishes") : 0);
  }

  static void write(InkwellView view, LineWriter lines) {
    List<String> places =
        Lists.transform(view.inkwell(), place -> place.map(Letter::toString).orElse("."));
    if (isFreshDeal(view) && lines.addUndealt(places)) {
      return;
    }
    lines.add("inkwell", places);
    lines.addBag();
    view.seats().forEach(seat -> lines.add("rack", seat, view.rack(seat)));
    for (PageWord word : view.page()) {
      int flourishes = word.flourishes();
      String text = view.rules().spelling().textOf(word.word());
      lines.add("word", word.owner(), text, flourishes > 0 ? flourishes : List.of());
    }
    lines.add("turn", view.turn());
    view.seats().forEach(lines::addResigned);
    if (view.isRoundQuiet() && view.turn().number() > 1) {
      lines.add("quiet");
    }
    if (view.table().status() != Table.Status.PLAYING) {
      lines.add("over", view.isOver() ? "yes" : "no");
    }
  }

  private static boolean isFreshDeal(InkwellView view) {
    return view.turn().number() == 1
        && view.table().status() == Table.Status.PLAYING
        && view.seats().stream().noneMatch(view::hasResigned)
        && view.tilesOnTable().size() == view.inkwell().size()
        && !view.inkwell().contains(Optional.empty())
        && (view.inkwell().size() == view.rules().inkwellSize() || view.bagSize() == 0);
  }
}
