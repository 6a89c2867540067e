package io.github.tilewright.core.kit;

import io.github.tilewright.core.HouseRule;
import io.github.tilewright.core.Move;
import io.github.tilewright.core.Phrase;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.Violation;
import io.github.tilewright.dictionary.Letters;
import io.github.tilewright.dictionary.Word;
import io.github.tilewright.scoring.PlayedWord;
import io.github.tilewright.scoring.Score;
import io.github.tilewright.scoring.Scorer;
import io.github.tilewright.scoring.Tile;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * A small game with hidden racks and secrets, for testing the kit. At any moment a player may seal
 * a word, show one from their rack and refill it, or swap a tile. Two words on the table end it.
 */
public class Bluff extends AbstractGame<List<Word>, Bluff.Table> {
  static final HouseRule RACK = HouseRule.number("rack", 3, 1, 9, "How many tiles a rack holds.");

  /** A move. */
  record Say(Seat seat, String verb, Word word) implements Move {}

  public Bluff() {
    super("bluff", "Bluff", Scorer.letterValues(), RACK);
  }

  @Override
  protected boolean keepsSecrets() {
    return true;
  }

  @Override
  protected Table view(Contents<List<Word>> contents) {
    return new Table(contents);
  }

  @Override
  protected List<Word> deal(Position<List<Word>> position) {
    int rack = position.rules().number(RACK);
    position.requireBag((long) rack * position.seats().size());
    position
        .seats()
        .forEach(seat -> position.dealer().setHiddenTiles(seat, position.dealer().draw(rack)));
    return List.of();
  }

  @Override
  protected List<Word> read(Position<List<Word>> position) {
    List<Word> words = new ArrayList<>();
    position.repeated("shown", line -> words.add(line.word("a word"))).read();
    return List.copyOf(words);
  }

  /** The view. */
  public static class Table extends AbstractView<List<Word>, Say> {
    Table(Contents<List<Word>> contents) {
      super(contents, Say.class);
    }

    private Letters rack(Seat seat) {
      return Letters.of(
          rules().tiles().alphabet(),
          hiddenTiles(seat).stream().map(tile -> tile.letter().get()).toList());
    }

    @Override
    protected List<Violation> reasonsAgainst(Say move) {
      Letters missing = move.word.letters().minus(rack(move.seat));
      return move.verb.equals("seal") || missing.isEmpty()
          ? List.of()
          : List.of(Violations.lettersMissing(move.word, missing));
    }

    @Override
    protected List<Word> play(Say move, Dealer dealer) {
      dealer.announce(Phrase.of(move.verb, "{seat} moved").with("seat", move.seat));
      if (move.verb.equals("seal")) {
        dealer.setSecrets(move.seat, List.of(move.word.toString()));
        return facts();
      }
      List<Tile> rack = new ArrayList<>(dealer.hiddenTiles(move.seat));
      move.word.letters().forEach(letter -> rack.remove(Tile.of(letter)));
      rack.addAll(dealer.draw(move.word.length()));
      dealer.setHiddenTiles(move.seat, rack);
      if (move.verb.equals("swap")) {
        move.word.letters().forEach(letter -> dealer.putBack(Tile.of(letter)));
        return facts();
      }
      return Stream.concat(facts().stream(), Stream.of(move.word)).toList();
    }

    @Override
    protected List<Word> proceed(Seat mover, Dealer dealer) {
      dealer.announce(Phrase.of("next", "{seat} is next").with("seat", nextAfter(mover)));
      return facts();
    }

    @Override
    protected boolean hasEnded() {
      return facts().size() == 2;
    }

    @Override
    protected boolean isWaitingOn(Seat seat) {
      return true;
    }

    @Override
    protected Score baseScore(Seat seat) {
      List<PlayedWord> sealed =
          secrets(seat).stream()
              .map(word -> PlayedWord.of(rules().tiles(), rules().tiles().alphabet().word(word)))
              .toList();
      return Score.of(rules().scorer(), sealed, List.of(), rules().tiles());
    }

    @Override
    protected List<Say> candidates(Seat seat) {
      return Stream.of("CAT", "DOG")
          .map(word -> new Say(seat, "show", rules().tiles().alphabet().word(word)))
          .toList();
    }

    @Override
    protected Say parse(Seat seat, String verb, LineReader line) {
      if (!Set.of("seal", "show", "swap").contains(verb)) {
        throw line.unknownVerb("seal", "show", "swap");
      }
      return new Say(seat, verb, line.word("a word"));
    }

    @Override
    protected String format(Say move) {
      return move.verb + " " + move.word;
    }

    @Override
    protected void write(LineWriter lines) {
      facts().forEach(word -> lines.add("shown", word));
    }

    @Override
    public List<Tile> tilesOnTable() {
      return facts().stream()
          .flatMap(word -> word.letters().toList().stream())
          .map(Tile::of)
          .toList();
    }
  }
}
