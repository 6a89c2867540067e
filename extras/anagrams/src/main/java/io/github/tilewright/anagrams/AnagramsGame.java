package io.github.tilewright.anagrams;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import io.github.tilewright.core.HouseRule;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.View;
import io.github.tilewright.core.kit.AbstractGame;
import io.github.tilewright.core.kit.Contents;
import io.github.tilewright.core.kit.LineReader;
import io.github.tilewright.core.kit.Position;
import io.github.tilewright.dictionary.Letters;
import io.github.tilewright.dictionary.Word;
import io.github.tilewright.scoring.Scorer;
import io.github.tilewright.scoring.Tile;
import java.util.List;

/** Anagrams as the kit knows it. It is public for the service loader: start at {@link Anagrams}. */
public final class AnagramsGame extends AbstractGame<Table, AnagramsView> {
  static final HouseRule MIN_WORD =
      HouseRule.number("min-word", 3, 3, 8, "The fewest letters in a word.");
  static final HouseRule STEAL =
      HouseRule.choice(
          "steal",
          ImmutableList.of("rearrange", "any"),
          "Whether a steal may leave an old word unbroken (any), or not (rearrange).");
  static final HouseRule MERGE = HouseRule.number("merge", 2, 1, 4, "The most words in one steal.");

  private static final Scorer LENGTH = Scorer.perWord("length", word -> word.length() - 2);

  /** The same game as {@link Anagrams#GAME}. */
  public AnagramsGame() {
    super("anagrams", "Anagrams", LENGTH, MIN_WORD, STEAL, MERGE);
  }

  @Override
  protected boolean checksThatTextReadsBack() {
    return false;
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

    private void readPool(LineReader line) {
      List<Tile> tiles = line.tiles();
      position.exchange(ImmutableList.of(), tiles);
      table = table.withPool(position.rules().tiles().lettersOf(tiles));
    }

    private void readWord(LineReader line) {
      Seat owner = line.seat();
      Word word = line.word("a word");
      position.require(
          !RuleSheet.isTooShort(position.rules(), word), "%s is shorter than min-word", word);
      position.require(!table.has(word), "%s is on the table twice", word);
      position.exchange(ImmutableList.of(), Tile.allOf(word.letters()));
      table = table.withWord(new TableWord(word, owner), ImmutableList.of());
    }

    private void readDone(LineReader line) {
      table = table.withDone(line.seat());
      position.require(
          RuleSheet.mayBeDone(position.dealer().bagSize()),
          "nobody is done while the bag has tiles");
    }
  }
}
