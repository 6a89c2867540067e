package io.github.tilewright.examples.playthroughs;

import static java.util.Objects.requireNonNull;

import io.github.tilewright.core.HouseRule;
import io.github.tilewright.core.Move;
import io.github.tilewright.core.Phrase;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.Violation;
import io.github.tilewright.core.kit.AbstractGame;
import io.github.tilewright.core.kit.AbstractView;
import io.github.tilewright.core.kit.Contents;
import io.github.tilewright.core.kit.Dealer;
import io.github.tilewright.core.kit.LineReader;
import io.github.tilewright.core.kit.LineWriter;
import io.github.tilewright.core.kit.Position;
import io.github.tilewright.core.kit.Violations;
import io.github.tilewright.dictionary.Letters;
import io.github.tilewright.dictionary.Word;
import io.github.tilewright.scoring.PlayedWord;
import io.github.tilewright.scoring.Score;
import io.github.tilewright.scoring.Scorer;
import io.github.tilewright.scoring.Tile;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;

/**
 * The game in the manual of 1.1.0. It stands for the games that users wrote on the kit of 1.1.0, so
 * it must not be updated when the manual changes.
 */
public final class Climb extends AbstractGame<Climb.Table, Climb.ClimbView> {
  static final HouseRule RACK =
      HouseRule.number("rack", 7, 3, 10, "How many tiles a player holds.");

  public interface ClimbMove extends Move {}

  public record Write(Seat seat, Word word) implements ClimbMove {}

  public record Pass(Seat seat) implements ClimbMove {}

  /** What everybody knows: whose turn it is, how many have passed in a row, and the words. */
  public record Table(Seat turn, int passes, List<Write> words) {}

  public Climb() {
    super("climb", "Climb", Scorer.takeTwo().plus(Scorer.lengthBonus()), RACK);
  }

  @Override
  protected boolean keepsSecrets() {
    return true;
  }

  @Override
  protected ClimbView view(Contents<Table> contents) {
    return new ClimbView(contents);
  }

  @Override
  protected Table deal(Position<Table> position) {
    int rack = position.rules().number(RACK);
    position.requireBag((long) rack * position.seats().size());
    for (Seat seat : position.seats()) {
      position.dealer().setHiddenTiles(seat, position.dealer().draw(rack));
    }
    return new Table(Seat.of(1), 0, List.of());
  }

  /** Reads the lines that ClimbView.write writes. */
  @Override
  protected Table read(Position<Table> position) {
    var turn = new AtomicReference<>(Seat.of(1));
    var passes = new AtomicInteger();
    var words = new ArrayList<Write>();
    position
        .once("turn", line -> turn.set(line.seat()))
        .once("passes", line -> passes.set(line.integer("a number of passes")))
        .repeated("word", line -> words.add(new Write(line.seat(), line.word("a word"))))
        .read();
    position.require(passes.get() >= 0, "there cannot be %s passes", passes);
    return new Table(requireNonNull(turn.get()), passes.get(), List.copyOf(words));
  }

  public static final class ClimbView extends AbstractView<Table, ClimbMove> {
    ClimbView(Contents<Table> contents) {
      super(contents, ClimbMove.class);
    }

    /** The fewest letters that the next word may have. */
    public int shortest() {
      List<Write> words = facts().words();
      return words.isEmpty() || facts().passes() > 0
          ? 2
          : words.get(words.size() - 1).word().length() + 1;
    }

    /** A player's letters, in that player's own view. In any other view there are none. */
    public Letters rack(Seat seat) {
      return rules().tiles().lettersOf(hiddenTiles(seat));
    }

    @Override
    protected List<Violation> reasonsAgainst(ClimbMove move) {
      if (!isWaitingOn(move.seat())) {
        return List.of(Violations.notYourTurn(facts().turn()));
      }
      List<Violation> reasons = new ArrayList<>();
      if (move instanceof Write write) {
        Word word = write.word();
        Letters missing = word.letters().minus(rack(move.seat()));
        if (word.length() < shortest()) {
          reasons.add(Violations.tooShort(word, shortest()));
        }
        if (!missing.isEmpty()) {
          reasons.add(Violations.missingFromRack(word, missing));
        }
        if (!rules().isWord(word)) {
          reasons.add(Violations.notWords(List.of(word.toString())));
        }
      }
      return reasons;
    }

    /** No validator may forbid a pass, or the game might never end. */
    @Override
    protected boolean isValidated(ClimbMove move) {
      return move instanceof Write;
    }

    @Override
    protected Table play(ClimbMove move, Dealer dealer) {
      Seat seat = move.seat();
      if (!(move instanceof Write write)) {
        dealer.announce(Phrase.of("climb-passed", "{seat} passed").with("seat", seat));
        return new Table(seat, facts().passes() + 1, facts().words());
      }
      List<Tile> rack = new ArrayList<>(Tile.allOf(rack(seat).minus(write.word().letters())));
      rack.addAll(dealer.draw(write.word().length()));
      dealer.setHiddenTiles(seat, rack);
      dealer.announce(
          Phrase.of("climbed", "{seat} climbed to {word}")
              .with("seat", seat)
              .with("word", write.word()));
      List<Write> words = new ArrayList<>(facts().words());
      words.add(write);
      return new Table(seat, 0, List.copyOf(words));
    }

    /** Passes the turn on, unless a player has resigned out of turn. */
    @Override
    protected Table proceed(Seat mover, Dealer dealer) {
      Table table = facts();
      return isWaitingOn(mover)
          ? new Table(nextAfter(mover), table.passes(), table.words())
          : table;
    }

    @Override
    protected boolean isWaitingOn(Seat seat) {
      return seat.equals(facts().turn());
    }

    @Override
    protected boolean hasEnded() {
      return facts().passes() > seats().size();
    }

    @Override
    protected Score baseScore(Seat seat) {
      List<PlayedWord> words =
          facts().words().stream()
              .filter(write -> write.seat().equals(seat))
              .map(write -> PlayedWord.of(rules().tiles(), write.word()))
              .toList();
      return Score.of(rules().scorer(), words, hiddenTiles(seat), rules().tiles());
    }

    @Override
    protected List<ClimbMove> candidates(Seat seat) {
      List<ClimbMove> moves = new ArrayList<>(List.of(new Pass(seat)));
      rules()
          .searchableLexicon()
          .using(rack(seat))
          .words()
          .forEach(word -> moves.add(new Write(seat, word)));
      return moves;
    }

    @Override
    protected ClimbMove parse(Seat seat, String verb, LineReader line) {
      return switch (verb) {
        case "write" -> new Write(seat, line.word("a word"));
        case "pass" -> new Pass(seat);
        default -> throw line.unknownVerb("write", "pass");
      };
    }

    @Override
    protected String format(ClimbMove move) {
      return move instanceof Write write ? "write " + write.word() : "pass";
    }

    @Override
    protected void write(LineWriter lines) {
      lines.add("turn", facts().turn());
      lines.add("passes", facts().passes());
      facts().words().forEach(write -> lines.add("word", write.seat(), write.word()));
    }

    @Override
    public List<Tile> tilesOnTable() {
      return facts().words().stream()
          .flatMap(write -> Tile.allOf(write.word().letters()).stream())
          .toList();
    }
  }
}
