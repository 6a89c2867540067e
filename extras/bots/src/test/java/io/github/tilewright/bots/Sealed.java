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
import io.github.tilewright.dictionary.Word;
import io.github.tilewright.scoring.PlayedWord;
import io.github.tilewright.scoring.Score;
import io.github.tilewright.scoring.Scorer;
import io.github.tilewright.scoring.Tile;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * A game of one round. All move at once from four hidden tiles, and may pass only with no word. A
 * move's text hides its word and has another in it, as a board game's may: {@code play down C-A-T}.
 */
final class Sealed extends AbstractGame<Map<Seat, String>, Sealed.Table> {
  static final Sealed GAME = new Sealed();

  /** The word is empty for a pass. */
  record Play(Seat seat, String word) implements Move {}

  private Sealed() {
    super("sealed", "Sealed", Scorer.perWord("length", PlayedWord::length));
  }

  @Override
  protected boolean keepsSecrets() {
    return true;
  }

  @Override
  protected Table view(Contents<Map<Seat, String>> contents) {
    return new Table(contents);
  }

  @Override
  protected Map<Seat, String> deal(Position<Map<Seat, String>> position) {
    Dealer dealer = position.dealer();
    position.seats().forEach(seat -> dealer.setHiddenTiles(seat, dealer.draw(4)));
    return Map.of();
  }

  @Override
  protected Map<Seat, String> read(Position<Map<Seat, String>> position) {
    throw new UnsupportedOperationException("bots read no snapshots");
  }

  static final class Table extends AbstractView<Map<Seat, String>, Play> {
    Table(Contents<Map<Seat, String>> contents) {
      super(contents, Play.class);
    }

    private List<Word> wordsOf(Seat seat) {
      var rack = rules().tiles().lettersOf(hiddenTiles(seat));
      return rules().searchableLexicon().using(rack).words();
    }

    @Override
    protected List<Play> candidates(Seat seat) {
      List<Play> plays = new ArrayList<>(List.of(new Play(seat, "")));
      wordsOf(seat).forEach(word -> plays.add(new Play(seat, word.toString())));
      return plays;
    }

    @Override
    protected List<Violation> reasonsAgainst(Play move) {
      boolean legal =
          move.word().isEmpty()
              ? wordsOf(move.seat()).isEmpty()
              : rules().isWord(Alphabet.english().word(move.word()));
      return legal && isWaitingOn(move.seat()) ? List.of() : List.of(Violation.of("no", "no"));
    }

    @Override
    protected Map<Seat, String> play(Play move, Dealer dealer) {
      Map<Seat, String> played = new HashMap<>(facts());
      played.put(move.seat(), move.word());
      return played;
    }

    @Override
    protected Map<Seat, String> proceed(Seat mover, Dealer dealer) {
      return facts();
    }

    @Override
    protected boolean hasEnded() {
      return facts().size() == seats().size();
    }

    @Override
    protected boolean isWaitingOn(Seat seat) {
      return !facts().containsKey(seat);
    }

    @Override
    protected Score baseScore(Seat seat) {
      String word = facts().getOrDefault(seat, "");
      List<PlayedWord> words =
          word.isEmpty()
              ? List.of()
              : List.of(PlayedWord.of(rules().tiles(), Alphabet.english().word(word)));
      return Score.of(rules().scorer(), words, List.of(), rules().tiles());
    }

    @Override
    protected Play parse(Seat seat, String verb, LineReader line) {
      return new Play(seat, line.hasNext() ? line.rest().replaceAll("down |-", "") : "");
    }

    @Override
    protected String format(Play move) {
      return move.word().isEmpty()
          ? "pass"
          : "play down " + String.join("-", move.word().split(""));
    }

    @Override
    protected void write(LineWriter lines) {
      lines.add("moved", facts().size());
    }

    @Override
    public List<Tile> tilesOnTable() {
      return List.of();
    }
  }
}
