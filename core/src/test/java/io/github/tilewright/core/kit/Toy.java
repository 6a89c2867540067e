package io.github.tilewright.core.kit;

import static io.github.tilewright.core.testing.Games.WORDS;

import io.github.tilewright.core.GameState;
import io.github.tilewright.core.Move;
import io.github.tilewright.core.Phrase;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.Shuffle;
import io.github.tilewright.core.Violation;
import io.github.tilewright.scoring.Score;
import io.github.tilewright.scoring.Scorer;
import io.github.tilewright.scoring.Tile;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** A game whose facts are some lines of text, for a test to override what it is about. */
class Toy extends AbstractGame<List<String>, Toy.Table> {
  record Say(Seat seat, String text) implements Move {}

  Toy() {
    this("toy");
  }

  Toy(String name) {
    super(name, "Toy", Scorer.letterValues());
  }

  GameState start() {
    return builder().lexicon(WORDS).build().deal(2, Shuffle.seeded(1));
  }

  /** What saying something adds to the facts. */
  String say(Say move, Dealer dealer) {
    return move.text;
  }

  String format(String text) {
    return text;
  }

  String parse(LineReader line) {
    return line.rest();
  }

  String readFact(LineReader line) {
    return line.rest();
  }

  @Override
  protected Table view(Contents<List<String>> contents) {
    return new Table(contents);
  }

  @Override
  protected List<String> deal(Position<List<String>> position) {
    return List.of();
  }

  @Override
  protected List<String> read(Position<List<String>> position) {
    List<String> said = new ArrayList<>();
    position.repeated("said", line -> said.add(readFact(line))).read();
    return List.copyOf(said);
  }

  class Table extends AbstractView<List<String>, Say> {
    Table(Contents<List<String>> contents) {
      super(contents, Say.class);
    }

    @Override
    protected List<Violation> reasonsAgainst(Say move) {
      return List.of();
    }

    @Override
    protected List<String> play(Say move, Dealer dealer) {
      dealer.announce(Phrase.of("spoke", "somebody spoke"));
      return Stream.concat(facts().stream(), Stream.of(say(move, dealer))).toList();
    }

    @Override
    protected List<String> proceed(Seat mover, Dealer dealer) {
      return facts();
    }

    @Override
    protected boolean hasEnded() {
      return false;
    }

    @Override
    protected boolean isWaitingOn(Seat seat) {
      return true;
    }

    @Override
    protected Score baseScore(Seat seat) {
      return Score.of(List.of());
    }

    @Override
    protected Say parse(Seat seat, String verb, LineReader line) {
      if (!verb.equals("say")) {
        throw line.unknownVerb("say");
      }
      return new Say(seat, Toy.this.parse(line));
    }

    @Override
    protected String format(Say move) {
      return "say " + Toy.this.format(move.text);
    }

    @Override
    protected void write(LineWriter lines) {
      facts().forEach(text -> lines.add("said", text));
    }

    @Override
    public List<Tile> tilesOnTable() {
      return List.of();
    }

    List<String> said() {
      return facts();
    }
  }
}
