package io.github.tilewright.anagrams;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Lists;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.View;
import io.github.tilewright.core.kit.Line;
import io.github.tilewright.core.kit.Position;
import io.github.tilewright.dictionary.Letters;
import io.github.tilewright.dictionary.Word;
import io.github.tilewright.scoring.Tile;
import java.util.List;

/** Reads the lines of a position, and refuses a table that no game could reach. */
final class TableReader {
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
    table =
        table.withPool(
            Letters.of(table.pool().alphabet(), Lists.transform(tiles, t -> t.letter().get())));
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
