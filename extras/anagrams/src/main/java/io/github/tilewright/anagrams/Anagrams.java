package io.github.tilewright.anagrams;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Lists;
import io.github.tilewright.core.HouseRule;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.View;
import io.github.tilewright.core.kit.AbstractGame;
import io.github.tilewright.core.kit.Contents;
import io.github.tilewright.core.kit.GameRules;
import io.github.tilewright.core.kit.Line;
import io.github.tilewright.core.kit.Position;
import io.github.tilewright.dictionary.Letters;
import io.github.tilewright.dictionary.Word;
import io.github.tilewright.scoring.Scorer;
import io.github.tilewright.scoring.Tile;
import java.util.List;

/**
 * Anagrams, also called Snatch. Players take turns to flip tiles into one pool, and anybody may
 * write a word from it, or steal words with it, at any moment.
 *
 * <pre>{@code
 * State<AnagramsView> game = Anagrams.standard().deal(2).play(AnagramsMove.flip(Seat.of(1)));
 * GameRules<AnagramsView> house = Anagrams.GAME.builder().houseRule("merge", "3").build();
 * }</pre>
 */
public final class Anagrams extends AbstractGame<Table, AnagramsView> {
  static final HouseRule MIN_WORD =
      HouseRule.number("min-word", 3, 3, 8, "The fewest letters in a word.");
  static final HouseRule STEAL =
      HouseRule.choice(
          "steal",
          ImmutableList.of("rearrange", "any"),
          "Whether a steal may leave an old word unbroken (any), or not (rearrange).");
  static final HouseRule MERGE = HouseRule.number("merge", 2, 1, 4, "The most words in one steal.");

  /** The standard scoring: a word is worth its number of letters less 2. */
  public static final Scorer SCORER = Scorer.perWord("length", word -> word.length() - 2);

  /** The game, whose {@link #builder()} takes other tiles, words, house rules and plug-ins. */
  public static final Anagrams GAME = new Anagrams();

  /** For {@link java.util.ServiceLoader}. Programs use {@link #GAME}. */
  public Anagrams() {
    super("anagrams", "Anagrams", SCORER, MIN_WORD, STEAL, MERGE);
  }

  /** The standard rules, with English tiles and words. */
  public static GameRules<AnagramsView> standard() {
    return GAME.builder().build();
  }

  @Override
  protected AnagramsView view(Contents<Table> contents) {
    return new AnagramsView(contents);
  }

  @Override
  protected Table deal(Position<Table> position) {
    Letters pool = position.rules().tiles().alphabet().letters("");
    return new Table(pool, ImmutableList.of(), Seat.of(1), ImmutableSet.of());
  }

  @Override
  protected Table read(Position<Table> position) {
    return new TableReader(position, deal(position)).read();
  }

  /** Reads the lines of a position, and refuses a table that no game could reach. */
  private static final class TableReader {
    private final Position<Table> position;
    private Table table;

    TableReader(Position<Table> position, Table empty) {
      this.position = position;
      this.table = empty;
    }

    Table read() {
      position
          .once("pool", this::readPool)
          .repeated("word", this::readWord)
          .once("turn", line -> table = table.withTurn(line.seat()))
          .perSeat("done", this::readDone)
          .read("done");
      View view = position.start(table).view();
      position.require(
          view.isOver() || !view.hasResigned(table.turn()),
          "seat %s has resigned, so give the turn to another",
          table.turn().number());
      return table;
    }

    private void readPool(Line line) {
      List<Tile> tiles = line.tiles();
      position.exchange(ImmutableList.of(), tiles);
      tiles.forEach(tile -> table = table.withPool(table.pool().plus(tile.letter().get())));
    }

    private void readWord(Line line) {
      Seat owner = line.seat();
      Word word = line.word("a word");
      Referee referee = new Referee(position.rules(), table);
      position.require(!referee.isTooShort(word), "%s is shorter than min-word", word);
      position.require(!referee.isOnTable(word), "%s is on the table twice", word);
      position.exchange(ImmutableList.of(), Lists.transform(word.letters().toList(), Tile::of));
      table = table.withWord(new TableWord(word, owner), ImmutableList.of());
    }

    private void readDone(Line line) {
      table = table.withDone(line.seat());
      position.require(
          Referee.mayBeDone(position.dealer().bagSize()), "nobody is done while the bag has tiles");
    }
  }
}
