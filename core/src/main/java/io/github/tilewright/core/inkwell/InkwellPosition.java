package io.github.tilewright.core.inkwell;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.base.Splitter;
import com.google.common.collect.HashMultiset;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Lists;
import com.google.common.collect.Multiset;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.internal.Seating;
import io.github.tilewright.core.internal.Tiles;
import io.github.tilewright.dictionary.Letter;
import io.github.tilewright.dictionary.Letters;
import io.github.tilewright.dictionary.Word;
import io.github.tilewright.scoring.Tile;
import io.github.tilewright.scoring.TileSet;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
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
  /** A steal adds a letter with each flourish, so play never passes this, nor a score an int. */
  private static final int MAX_FLOURISHES_PER_LETTER = 1_000;

  private final Inkwell rules;
  private final List<Letters> racks;
  private final List<PageWord> page = new ArrayList<>();
  private final Set<Seat> resigned = new HashSet<>();
  private Multiset<Tile> used = HashMultiset.create();
  private ImmutableList<Optional<Letter>> inkwell = ImmutableList.of();
  private ImmutableList<Tile> bag = ImmutableList.of();
  private Seat turn = Seat.of(1);
  private boolean quiet;
  private @Nullable Boolean over;

  InkwellPosition(Inkwell rules, int players) {
    this.rules = rules;
    this.racks =
        new ArrayList<>(
            Collections.nCopies(Seat.upTo(players).size(), lettersOf(ImmutableList.of())));
  }

  /** Sets the inkwell's places, with {@code .} for an emptied one. It is not topped up. */
  public InkwellPosition inkwell(String row) {
    List<Optional<Letter>> places = new ArrayList<>();
    for (String letters : Splitter.on('.').split(row)) {
      withoutBlanks(rules.tiles().parse(letters)).forEach(tile -> places.add(tile.letter()));
      places.add(Optional.empty());
    }
    places.remove(places.size() - 1);
    checkArgument(
        places.size() <= rules.inkwellSize(),
        "the inkwell holds %s letters, not %s",
        rules.inkwellSize(),
        places.size());
    exchange(tilesIn(inkwell), tilesIn(places));
    inkwell = ImmutableList.copyOf(places);
    return this;
  }

  /** Sets the undrawn tiles, next first. */
  public InkwellPosition bag(String row) {
    return bag(rules.tiles().parse(row));
  }

  InkwellPosition bag(List<Tile> tiles) {
    exchange(bag, withoutBlanks(tiles));
    bag = ImmutableList.copyOf(tiles);
    return this;
  }

  /** Sets a player's letters. */
  public InkwellPosition rack(Seat seat, String row) {
    int index = Seating.indexOf(seat, racks.size());
    List<Tile> tiles = withoutBlanks(rules.tiles().parse(row));
    checkArgument(
        tiles.size() <= rules.rackSize(),
        "a rack holds %s letters, not %s",
        rules.rackSize(),
        tiles.size());
    exchange(InkwellView.tilesOf(racks.get(index)), tiles);
    racks.set(index, lettersOf(tiles));
    return this;
  }

  /** Adds a word to the end of the page. */
  public InkwellPosition word(Seat owner, String word) {
    return word(owner, word, 0);
  }

  /** Adds a word with some flourishes to the end of the page. */
  public InkwellPosition word(Seat owner, String word, int flourishes) {
    Seating.indexOf(owner, racks.size());
    Word spelled = rules.alphabet().word(word);
    checkArgument(
        spelled.length() >= rules.minWord(),
        "%s is shorter than %s letters",
        spelled,
        rules.minWord());
    checkArgument(
        flourishes >= 0 && flourishes <= MAX_FLOURISHES_PER_LETTER * spelled.length(),
        "a word cannot have %s flourishes",
        flourishes);
    exchange(ImmutableList.of(), InkwellView.tilesOf(spelled.letters()));
    page.add(new PageWord(page.size(), spelled, owner, flourishes));
    return this;
  }

  /** Sets whose turn it is, in place of seat 1. */
  public InkwellPosition turn(Seat seat) {
    Seating.indexOf(seat, racks.size());
    turn = seat;
    return this;
  }

  /** Marks a player as having given up. */
  public InkwellPosition resigned(Seat seat) {
    Seating.indexOf(seat, racks.size());
    resigned.add(seat);
    return this;
  }

  void quiet() {
    checkArgument(rules.freePass(), "a round of passes counts only under pass free");
    quiet = true;
  }

  void over(boolean isOver) {
    over = isOver;
  }

  /** Fills the inkwell from the bag, and starts. */
  InkwellState deal() {
    int dealt = Math.min(rules.inkwellSize(), bag.size());
    inkwell = bag.subList(0, dealt).stream().map(Tile::letter).collect(toImmutableList());
    bag = bag.subList(dealt, bag.size());
    return build();
  }

  /** The game in this position. On seat 1's turn a round is about to begin, so it may be over. */
  public InkwellState build() {
    boolean roundBegins = turn.number() == 1;
    Table table =
        new Table(
            inkwell,
            ImmutableList.copyOf(racks),
            ImmutableList.copyOf(page),
            lettersOf(bag),
            ImmutableSet.copyOf(resigned),
            turn,
            rules.freePass() && (roundBegins || quiet),
            false);
    boolean ended = isOver(new InkwellView(rules, table), roundBegins);
    checkArgument(
        ended || !resigned.contains(turn),
        "seat %s has resigned, and cannot have the turn",
        turn.number());
    return new InkwellState(new InkwellView(rules, ended ? table.ended() : table), bag);
  }

  private boolean isOver(InkwellView view, boolean roundBegins) {
    checkArgument(
        resigned.size() < Math.max(racks.size(), 2), "the last player left cannot have resigned");
    if (Seating.isDeserted(racks.size(), resigned.size())) {
      checkArgument(over == null || over, "too many have resigned for the game to go on");
      return true;
    }
    if (over == null) {
      return roundBegins && !rules.freePass() && MoveFinder.nobodyCanPlay(view);
    }
    checkArgument(
        !over || rules.freePass() || MoveFinder.nobodyCanPlay(view),
        "the game cannot be over while a player can move");
    return over;
  }

  /** Returns some tiles to the box, and takes others from it. */
  private void exchange(List<Tile> returned, List<Tile> taken) {
    Multiset<Tile> next = HashMultiset.create(used);
    returned.forEach(next::remove);
    next.addAll(taken);
    Tiles.checkWithin(rules.tiles(), next);
    used = next;
  }

  private static List<Tile> withoutBlanks(List<Tile> tiles) {
    checkArgument(tiles.stream().noneMatch(Tile::isBlank), "Inkwell is played without blanks");
    return tiles;
  }

  private static List<Tile> tilesIn(List<Optional<Letter>> places) {
    return places.stream()
        .filter(Optional::isPresent)
        .map(place -> Tile.of(place.get()))
        .collect(toImmutableList());
  }

  private Letters lettersOf(List<Tile> tiles) {
    return Letters.of(rules.alphabet(), Lists.transform(tiles, tile -> tile.letter().get()));
  }
}
