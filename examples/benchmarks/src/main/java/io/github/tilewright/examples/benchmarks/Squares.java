package io.github.tilewright.examples.benchmarks;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import io.github.tilewright.core.GameState;
import io.github.tilewright.core.Move;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.Shuffle;
import io.github.tilewright.core.Violation;
import io.github.tilewright.core.kit.AbstractGame;
import io.github.tilewright.core.kit.AbstractView;
import io.github.tilewright.core.kit.Contents;
import io.github.tilewright.core.kit.Dealer;
import io.github.tilewright.core.kit.LineReader;
import io.github.tilewright.core.kit.LineWriter;
import io.github.tilewright.core.kit.Position;
import io.github.tilewright.core.kit.Violations;
import io.github.tilewright.dictionary.Alphabet;
import io.github.tilewright.dictionary.Letters;
import io.github.tilewright.dictionary.Word;
import io.github.tilewright.scoring.PlayedWord;
import io.github.tilewright.scoring.Score;
import io.github.tilewright.scoring.Scorer;
import io.github.tilewright.scoring.Tile;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * A game on the kit with as many moves as a crowded board has, and as slow to list them: any of 200
 * words from a rack with a blank, on any of 150 squares, some of which multiply its score.
 */
final class Squares extends AbstractGame<List<Squares.Play>, Squares.Board> {
  private static final int SQUARES = 150;
  private static final int WORDS = 200;
  private static final int TURNS = 20;
  private static final Letters RACK = Alphabet.english().word("RETAINS").letters();

  record Play(Seat seat, int square, Word word) implements Move {}

  Squares() {
    super("squares", "Squares", Scorer.takeTwo());
  }

  /** A game half played, so that trying a move costs what it would on a crowded board. */
  static GameState halfPlayed() {
    GameState game = new Squares().builder().build().deal(2, Shuffle.seeded(1));
    for (int turn = 0; turn < TURNS / 2; turn++) {
      game = game.play(game.parseMove(game.waitingOn().get(0), "play " + turn + " RETAIN"));
    }
    return game;
  }

  @Override
  protected Board view(Contents<List<Play>> contents) {
    return new Board(contents);
  }

  @Override
  protected List<Play> deal(Position<List<Play>> position) {
    return List.of();
  }

  @Override
  protected List<Play> read(Position<List<Play>> position) {
    List<Play> plays = new ArrayList<>();
    position.repeated("play", line -> plays.add(readPlay(line.seat(), line))).read();
    return List.copyOf(plays);
  }

  private static Play readPlay(Seat seat, LineReader line) {
    return new Play(seat, line.integer("a square"), line.word("a word"));
  }

  static final class Board extends AbstractView<List<Play>, Play> {
    Board(Contents<List<Play>> contents) {
      super(contents, Play.class);
    }

    @Override
    protected List<Play> candidates(Seat seat) {
      List<Play> plays = new ArrayList<>();
      for (int square = 0; square < SQUARES; square++) {
        // A board game searches anew at each square, since its neighbours differ.
        for (Word word :
            Iterables.limit(rules().searchableLexicon().using(RACK, 1).words(), WORDS)) {
          plays.add(new Play(seat, square, word));
        }
      }
      return plays;
    }

    @Override
    protected List<Violation> reasonsAgainst(Play play) {
      Letters missing = play.word.letters().minus(RACK);
      if (!isWaitingOn(play.seat)) {
        return List.of(Violations.notYourTurn(nextAfter(play.seat)));
      } else if (missing.size() > 1) {
        return List.of(Violations.missingFromRack(play.word, missing));
      }
      return rules().isWord(play.word)
          ? List.of()
          : List.of(Violations.notWords(List.of(play.word.toString())));
    }

    @Override
    protected List<Play> play(Play play, Dealer dealer) {
      return ImmutableList.<Play>builder().addAll(facts()).add(play).build();
    }

    @Override
    protected List<Play> proceed(Seat mover, Dealer dealer) {
      return facts();
    }

    @Override
    protected boolean isWaitingOn(Seat seat) {
      return indexOf(seat) == facts().size() % seats().size();
    }

    @Override
    protected boolean hasEnded() {
      return facts().size() >= TURNS;
    }

    @Override
    protected Score baseScore(Seat seat) {
      List<PlayedWord> words = new ArrayList<>();
      for (Play play : facts()) {
        int times = play.seat.equals(seat) ? 1 + play.square % 7 / 6 : 0;
        words.addAll(Collections.nCopies(times, PlayedWord.of(rules().tiles(), play.word)));
      }
      return Score.of(rules().scorer(), words, List.of(), rules().tiles());
    }

    @Override
    protected Play parse(Seat seat, String verb, LineReader line) {
      return readPlay(seat, line);
    }

    @Override
    protected String format(Play play) {
      return "play " + play.square + " " + play.word;
    }

    @Override
    protected void write(LineWriter lines) {
      facts().forEach(play -> lines.add("play", play.seat, play.square, play.word));
    }

    @Override
    public List<Tile> tilesOnTable() {
      return List.of();
    }
  }
}
