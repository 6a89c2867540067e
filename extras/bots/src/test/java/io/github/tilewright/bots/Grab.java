package io.github.tilewright.bots;

import io.github.tilewright.core.Move;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.Violation;
import io.github.tilewright.core.kit.AbstractGame;
import io.github.tilewright.core.kit.AbstractView;
import io.github.tilewright.core.kit.Contents;
import io.github.tilewright.core.kit.Dealer;
import io.github.tilewright.core.kit.LineReader;
import io.github.tilewright.core.kit.LineWriter;
import io.github.tilewright.core.kit.Position;
import io.github.tilewright.dictionary.Alphabet;
import io.github.tilewright.dictionary.Letters;
import io.github.tilewright.dictionary.Word;
import io.github.tilewright.scoring.PlayedWord;
import io.github.tilewright.scoring.Score;
import io.github.tilewright.scoring.Scorer;
import io.github.tilewright.scoring.Tile;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * A game that the bots have never heard of. Players flip tiles into a pool by turns, and anybody
 * may write a word at any moment, from the pool and the one hidden tile that each is dealt. Once
 * the bag is empty, it ends when all have said that they are done.
 */
final class Grab extends AbstractGame<Grab.Facts, Grab.Table> {
  static final Grab GAME = new Grab();

  record Facts(Letters pool, List<Play> written, Seat turn, Set<Seat> done) {}

  /** The text is {@code flip}, {@code done} or {@code write WORD}. */
  record Play(Seat seat, String text) implements Move {
    Word word() {
      return Alphabet.english().word(text.substring("write ".length()));
    }
  }

  private Grab() {
    super("grab", "Grab", Scorer.perWord("length", PlayedWord::length));
  }

  @Override
  protected boolean keepsSecrets() {
    return true;
  }

  @Override
  protected Table view(Contents<Facts> contents) {
    return new Table(contents);
  }

  @Override
  protected Facts deal(Position<Facts> position) {
    Dealer dealer = position.dealer();
    position.seats().forEach(seat -> dealer.setHiddenTiles(seat, dealer.draw(1)));
    return new Facts(letters(List.of()), List.of(), Seat.of(1), Set.of());
  }

  @Override
  protected Facts read(Position<Facts> position) {
    throw new UnsupportedOperationException("bots read no snapshots");
  }

  private static Letters letters(List<Tile> tiles) {
    return Letters.of(
        Alphabet.english(), tiles.stream().map(t -> t.letter().orElseThrow()).toList());
  }

  static final class Table extends AbstractView<Facts, Play> {
    Table(Contents<Facts> contents) {
      super(contents, Play.class);
    }

    List<Play> written() {
      return facts().written();
    }

    @Override
    protected List<Play> candidates(Seat seat) {
      List<Play> plays = new ArrayList<>();
      if (bagSize() == 0 || seat.equals(facts().turn())) {
        plays.add(new Play(seat, bagSize() == 0 ? "done" : "flip"));
      }
      Letters usable = facts().pool().plus(letters(hiddenTiles(seat)));
      rules().searchableLexicon().using(usable).words().stream()
          .filter(word -> word.length() >= 3)
          .forEach(word -> plays.add(new Play(seat, "write " + word)));
      return plays;
    }

    @Override
    protected List<Violation> reasonsAgainst(Play move) {
      Letters usable = facts().pool().plus(letters(hiddenTiles(move.seat())));
      boolean legal =
          switch (move.text()) {
            case "done" -> bagSize() == 0;
            case "flip" -> bagSize() > 0 && move.seat().equals(facts().turn());
            default -> rules().isWord(move.word()) && usable.containsAll(move.word().letters());
          };
      return legal ? List.of() : List.of(Violation.of("no", "no"));
    }

    @Override
    protected Facts play(Play move, Dealer dealer) {
      Facts now = facts();
      if (move.text().equals("flip")) {
        Letters pool = now.pool().plus(letters(dealer.draw(1)));
        return new Facts(pool, now.written(), nextAfter(now.turn()), now.done());
      }
      if (move.text().equals("done")) {
        Set<Seat> done = new HashSet<>(now.done());
        done.add(move.seat());
        return new Facts(now.pool(), now.written(), now.turn(), done);
      }
      if (!now.pool().containsAll(move.word().letters())) {
        dealer.setHiddenTiles(move.seat(), List.of());
      }
      List<Play> written = Stream.concat(now.written().stream(), Stream.of(move)).toList();
      return new Facts(now.pool().minus(move.word().letters()), written, now.turn(), Set.of());
    }

    @Override
    protected Facts proceed(Seat mover, Dealer dealer) {
      return facts();
    }

    @Override
    protected boolean hasEnded() {
      return facts().done().containsAll(seats());
    }

    @Override
    protected boolean isWaitingOn(Seat seat) {
      return true;
    }

    @Override
    protected Score baseScore(Seat seat) {
      List<PlayedWord> words =
          written().stream()
              .filter(play -> play.seat().equals(seat))
              .map(play -> PlayedWord.of(rules().tiles(), play.word()))
              .toList();
      return Score.of(rules().scorer(), words, List.of(), rules().tiles());
    }

    @Override
    protected Play parse(Seat seat, String verb, LineReader line) {
      return new Play(seat, line.hasNext() ? verb + " " + line.rest() : verb);
    }

    @Override
    protected String format(Play move) {
      return move.text();
    }

    @Override
    protected void write(LineWriter lines) {
      lines.add("pool", facts().pool());
    }

    @Override
    public List<Tile> tilesOnTable() {
      Letters all =
          written().stream()
              .map(play -> play.word().letters())
              .reduce(facts().pool(), Letters::plus);
      return all.toList().stream().map(Tile::of).toList();
    }
  }
}
