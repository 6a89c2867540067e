package io.github.tilewright.anagrams;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import io.github.tilewright.core.Move;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.Violation;
import io.github.tilewright.core.kit.AbstractView;
import io.github.tilewright.core.kit.Contents;
import io.github.tilewright.core.kit.Dealer;
import io.github.tilewright.core.kit.LineReader;
import io.github.tilewright.core.kit.LineWriter;
import io.github.tilewright.dictionary.Letters;
import io.github.tilewright.dictionary.Word;
import io.github.tilewright.scoring.PlayedWord;
import io.github.tilewright.scoring.Score;
import io.github.tilewright.scoring.Tile;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntSupplier;

/**
 * The table in a game of Anagrams, where everything but the order of the bag is face up. The game
 * waits on every player who is not done. {@link #movesFor} lists a seat's claims in the alphabet's
 * order of their new words, and then its flip or its done.
 */
public final class AnagramsView extends AbstractView<Table, AnagramsMove> {
  AnagramsView(Contents<Table> contents) {
    super(contents, AnagramsMove.class);
  }

  /** The letters that have been flipped, and are in no word. */
  public Letters pool() {
    return facts().pool();
  }

  /** The words on the table, oldest first. */
  public List<TableWord> words() {
    return facts().words();
  }

  /** A player's words, oldest first. */
  public List<Word> wordsOf(Seat seat) {
    Seat owner = seats().get(indexOf(seat));
    Iterable<TableWord> owned = Iterables.filter(words(), word -> word.owner().equals(owner));
    return ImmutableList.copyOf(Iterables.transform(owned, TableWord::word));
  }

  /** Whose turn it is to flip. */
  public Seat turn() {
    return facts().turn();
  }

  /** Whether a player has said that they are done, since the last write or steal. */
  public boolean isDone(Seat seat) {
    return facts().done().contains(seats().get(indexOf(seat)));
  }

  /**
   * The claim that a player means by typing a bare word: of its legal writes and steals, the one
   * that gains the most on the other players. If none is legal it is the one that comes closest, so
   * that its refusal is about what the player had in mind.
   */
  public AnagramsMove.Claim claimOf(Seat seat, String word) {
    return TypedClaim.of(this, seat, word);
  }

  /** The claims are found as they are asked for, with those likely to gain the most first. */
  @Override
  public Iterable<AnagramsMove> candidateMovesFor(Seat seat, IntSupplier leastGain) {
    return Iterables.concat(new ClaimFinder(this, seat).bestFirst(leastGain), wordless(seat));
  }

  @Override
  public List<Word> wordsWrittenBy(Move move) {
    return requireNonNull(move) instanceof AnagramsMove.Claim claim
        ? rules().spelling().tryWord(claim.word()).map(ImmutableList::of).orElse(ImmutableList.of())
        : ImmutableList.of();
  }

  @Override
  protected List<Violation> reasonsAgainst(AnagramsMove move) {
    return new RuleSheet(this, move.seat()).against(move);
  }

  @Override
  protected boolean isValidated(AnagramsMove move) {
    return move instanceof AnagramsMove.Claim;
  }

  @Override
  protected List<AnagramsMove> candidates(Seat seat) {
    return ImmutableList.copyOf(
        Iterables.concat(new ClaimFinder(this, seat).inAlphabetOrder(), wordless(seat)));
  }

  private static List<AnagramsMove> wordless(Seat seat) {
    return ImmutableList.of(AnagramsMove.flip(seat), AnagramsMove.done(seat));
  }

  @Override
  protected Table play(AnagramsMove move, Dealer dealer) {
    return new RuleSheet(this, move.seat()).play(move, dealer);
  }

  @Override
  protected Table proceed(Seat mover, Dealer dealer) {
    return new RuleSheet(this, mover).afterMove();
  }

  @Override
  protected boolean hasEnded() {
    return RuleSheet.hasEnded(this);
  }

  @Override
  protected boolean isWaitingOn(Seat seat) {
    return !isDone(seat);
  }

  @Override
  protected boolean isSeatDue(Seat seat) {
    return new RuleSheet(this, seat).isDue();
  }

  @Override
  protected Optional<AnagramsMove> idleMoveWhenDue(Seat seat) {
    return Optional.of(new RuleSheet(this, seat).idleMove());
  }

  @Override
  protected Score baseScore(Seat seat) {
    List<PlayedWord> words = Lists.transform(wordsOf(seat), w -> PlayedWord.of(rules().tiles(), w));
    return Score.of(rules().scorer(), words, ImmutableList.of(), rules().tiles());
  }

  @Override
  public List<Tile> tilesOnTable() {
    return Tile.allOf(words().stream().map(w -> w.word().letters()).reduce(pool(), Letters::plus));
  }

  @Override
  protected AnagramsMove parse(Seat seat, String verb, LineReader line) {
    return new MoveText(this).parse(seat, verb, line);
  }

  @Override
  protected String format(AnagramsMove move) {
    return super.format(
        move instanceof AnagramsMove.Claim claim ? new MoveText(this).tidy(claim) : move);
  }

  /** What a deal would give is left out, so that a new game is just its bag. */
  @Override
  protected void write(LineWriter lines) {
    if (!pool().isEmpty()) {
      lines.add("pool", pool());
    }
    words()
        .forEach(word -> lines.add("word", word.owner(), rules().spelling().textOf(word.word())));
    if (turn().number() != 1) {
      lines.add("turn", turn());
    }
    seats().stream().filter(this::isDone).forEach(seat -> lines.add("done", seat));
  }

  @Override
  protected Map<String, ?> factsAsData() {
    Iterable<Seat> done = Iterables.filter(seats(), this::isDone);
    return ImmutableMap.of(
        "turn", turn(), "pool", pool(), "words", words(), "done", done, "unseen", unseenTiles());
  }

  // What the kit tells only its subclasses, passed on to the rule sheet.

  Table table() {
    return facts();
  }

  Seat seatAfter(Seat seat) {
    return nextAfter(seat);
  }
}
