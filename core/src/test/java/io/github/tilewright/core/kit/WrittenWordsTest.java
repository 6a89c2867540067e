package io.github.tilewright.core.kit;

import static io.github.tilewright.core.testing.Games.ONE;
import static io.github.tilewright.core.testing.Games.assertUnreadable;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.ImmutableMap;
import io.github.tilewright.core.Move;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.View;
import io.github.tilewright.core.Violation;
import io.github.tilewright.core.crossword.Cell;
import io.github.tilewright.core.crossword.Crossword;
import io.github.tilewright.core.crossword.Direction;
import io.github.tilewright.core.crossword.Run;
import io.github.tilewright.dictionary.Alphabet;
import io.github.tilewright.dictionary.Word;
import io.github.tilewright.dictionary.WordList;
import io.github.tilewright.scoring.Score;
import io.github.tilewright.scoring.Scorer;
import io.github.tilewright.scoring.Tile;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The kit finds a move's words in a board game that does not name them. */
class WrittenWordsTest {
  private static final WordList LIST =
      WordList.of(
          Alphabet.english(), List.of("cat", "cats", "at", "as", "ta", "down", "tact", "sow"));

  /** How the game goes about its words. */
  enum Style {
    CHECKS_NEW_RUNS,
    CHECKS_NEW_RUNS_AND_WRITES_ROWS,
    CHECKS_THE_WHOLE_BOARD,
    CHECKS_THE_WHOLE_BOARD_AND_SCORES_ITS_WORDS
  }

  record Lay(Seat seat, Cell start, Direction direction, List<Tile> tiles) implements Move {
    Map<Cell, Tile> cells() {
      Map<Cell, Tile> cells = new TreeMap<>();
      tiles.forEach(tile -> cells.put(start.step(direction, cells.size()), tile));
      return cells;
    }

    @Override
    public Map<String, Object> toData() {
      String word = String.join("", tiles.stream().map(Tile::toString).toList());
      return ImmutableMap.of("type", "play", "start", start, "direction", direction, "word", word);
    }
  }

  /** Unless it writes rows, no word shows in its text. */
  private static final class Board extends AbstractGame<Crossword, BoardView> {
    private final Style style;
    private final Crossword start;
    private final List<String> candidates;
    private int listings;

    Board(Style style, String start, String... candidates) {
      super("board", "Board", Scorer.letterValues());
      this.style = style;
      this.start = Crossword.parse(start);
      this.candidates = List.of(candidates);
    }

    List<String> wordsOf(String move) {
      View view = builder().lexicon(LIST).build().deal(2).view();
      return view.wordsWrittenBy(view.parseMove(ONE, move)).stream().map(Word::toString).toList();
    }

    @Override
    protected boolean usesBlanks() {
      return true;
    }

    @Override
    protected BoardView view(Contents<Crossword> contents) {
      return new BoardView(contents, this);
    }

    @Override
    protected Crossword deal(Position<Crossword> position) {
      return start;
    }

    @Override
    protected Crossword read(Position<Crossword> position) {
      throw new UnsupportedOperationException();
    }
  }

  private static final class BoardView extends AbstractView<Crossword, Lay> {
    private final Board game;

    BoardView(Contents<Crossword> contents, Board game) {
      super(contents, Lay.class);
      this.game = game;
    }

    private Crossword after(Lay move) {
      Map<Cell, Tile> tiles = move.cells();
      tiles.putAll(facts().tiles());
      return Crossword.of(tiles);
    }

    @Override
    protected List<Violation> reasonsAgainst(Lay move) {
      if (game.style.compareTo(Style.CHECKS_THE_WHOLE_BOARD) >= 0) {
        return after(move).check(rules().lexicon());
      }
      List<Run> runs = new ArrayList<>(after(move).runs());
      runs.removeAll(facts().runs());
      runs.removeIf(run -> rules().isWord(run.word().get()));
      return runs.stream().map(run -> Violations.notWords(List.of(run.text()))).toList();
    }

    @Override
    protected Crossword play(Lay move, Dealer dealer) {
      return after(move);
    }

    @Override
    protected Crossword proceed(Seat mover, Dealer dealer) {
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
      boolean scores = game.style == Style.CHECKS_THE_WHOLE_BOARD_AND_SCORES_ITS_WORDS;
      return Score.of(
          facts().runs().stream()
              .filter(run -> scores && seat.equals(ONE))
              .map(run -> Score.Line.ofWord(run.text(), List.of()))
              .toList());
    }

    @Override
    protected List<Lay> candidates(Seat seat) {
      game.listings++;
      return game.candidates.stream().map(text -> (Lay) parseMove(seat, text)).toList();
    }

    @Override
    protected Lay parse(Seat seat, String verb, LineReader line) {
      Cell start = line.cell();
      boolean down = line.keyword("a direction", "across", "down").equals("down");
      return new Lay(
          seat, start, down ? Direction.DOWN : Direction.ACROSS, line.laidTiles("a word"));
    }

    @Override
    protected String format(Lay move) {
      String tiles = String.join("", move.tiles.stream().map(Tile::toString).toList());
      return "play " + move.start + " " + move.direction + " " + tiles;
    }

    @Override
    protected void write(LineWriter lines) {
      facts().tiles().forEach((cell, tile) -> lines.add("tile", cell, tile));
      if (game.style == Style.CHECKS_NEW_RUNS_AND_WRITES_ROWS) {
        facts().runs().stream()
            .filter(run -> run.direction() == Direction.ACROSS)
            .forEach(run -> lines.add("row", run.text()));
      }
    }

    @Override
    public List<Tile> tilesOnTable() {
      return List.copyOf(facts().tiles().values());
    }
  }

  @ParameterizedTest
  @EnumSource
  void aBlankHidesNoWordAndAKeywordIsNone(Style style) {
    assertThat(new Board(style, "-").wordsOf("play 6,7 down C?AT")).containsExactly("CAT");
  }

  @ParameterizedTest
  @EnumSource
  void aCrossWordCountsAndAWordThatIsOnlyCheckedAgainDoesNot(Style style) {
    Board board = new Board(style, "CAT");

    assertThat(board.wordsOf("play 0,3 down SOW")).containsExactly("CATS", "SOW");
    assertThat(board.wordsOf("play 0,1 down AS")).containsExactly("AS");
  }

  @ParameterizedTest
  @EnumSource
  void aWordCountsWhenItIsWrittenASecondTime(Style style) {
    Board board = new Board(style, "CAT", "play 0,1 down AS");

    assertThat(board.wordsOf("play 0,0 down CAT")).containsExactly("CAT");
  }

  @ParameterizedTest
  @EnumSource
  void anOldWordWithTheLettersLaidIsKnownFromOtherMoves(Style style) {
    Board board = new Board(style, "TACT", "play 0,1 down AS", "play 0,1 down AX");

    assertThat(board.wordsOf("play 0,2 down CAT")).containsExactly("CAT");
  }

  @Test
  void theCandidatesThatABotHasListedAreNotListedAgain() {
    Board board = new Board(Style.CHECKS_THE_WHOLE_BOARD, "TACT", "play 0,1 down AS");
    View view = board.builder().lexicon(LIST).build().deal(2).view();
    view.candidateMovesFor(ONE, () -> 0);
    assertThat(view.wordsWrittenBy(view.parseMove(ONE, "play 0,2 down CAT"))).hasToString("[CAT]");
    assertThat(board.listings).isOne();
  }

  @Test
  void anIllegalMoveWritesNothing() {
    Board board = new Board(Style.CHECKS_NEW_RUNS, "CAT");

    assertThat(board.wordsOf("play 0,3 down SX")).isEmpty();
    assertThat(board.wordsOf("resign")).isEmpty();
  }

  @Test
  void aGameThatLooksNothingUpIsKnownByWhatItScores() {
    View view = new Bluff().builder().lexicon(LIST).build().deal(2).viewFor(ONE);

    assertThat(view.wordsWrittenBy(view.parseMove(ONE, "seal cat"))).hasToString("[CAT]");
    assertThat(view.wordsWrittenBy(view.parseMove(ONE, "seal xyz"))).isEmpty();
  }

  @Test
  void cellsAndLaidTilesAreRefusedWhereTheyStand() {
    Board board = new Board(Style.CHECKS_NEW_RUNS, "-");

    assertUnreadable(
        () -> board.wordsOf("play 6;7 down CAT"), "column 6: expected a cell as ROW,COL");
    assertUnreadable(() -> board.wordsOf("play 6,7 down CAT?"), "column 15: a blank that is laid");
  }

  @Test
  void anOldWordIsKnownFromASampleOfManyMoves() {
    String[] candidates = new String[64];
    Arrays.fill(candidates, "play 0,1 down AS");
    candidates[0] = "play 0,1 down AX";
    Board board = new Board(Style.CHECKS_THE_WHOLE_BOARD, "TACT", candidates);

    assertThat(board.wordsOf("play 0,2 down CAT")).containsExactly("CAT");
  }

  @Test
  void aWordThatEveryMoveChecksIsOldOnlyIfTheGameShowsIt() {
    String[] moves = {"play 0,2 down CAT", "play 0,1 down AT"};
    Board shown = new Board(Style.CHECKS_THE_WHOLE_BOARD_AND_SCORES_ITS_WORDS, "TACT", moves);
    Board inDoubt = new Board(Style.CHECKS_THE_WHOLE_BOARD, "TACT", moves);

    assertThat(shown.wordsOf(moves[0])).containsExactly("CAT");
    assertThat(inDoubt.wordsOf(moves[0])).containsExactly("TACT", "CAT");
  }

  @Test
  void theOnlyWordOfTheOnlyMoveCountsThoughItIsOnShow() {
    String move = "play 0,0 down CAT";

    assertThat(new Board(Style.CHECKS_NEW_RUNS_AND_WRITES_ROWS, "CAT", move).wordsOf(move))
        .containsExactly("CAT");
  }

  @Test
  void aMoveIsReadFromItsDataWhateverTheOrderOfTheKeys() {
    View view =
        new Board(Style.CHECKS_NEW_RUNS, "-").builder().lexicon(LIST).build().deal(2).view();
    Move move = view.parseMove(ONE, "play 6,7 down CAT");

    assertThat(view.moveFromData(ONE, new TreeMap<>(move.toData()))).isEqualTo(move);
  }
}
