package io.github.tilewright.anagrams;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.Violation;
import io.github.tilewright.core.kit.Dealer;
import io.github.tilewright.core.kit.GameRules;
import io.github.tilewright.core.kit.Violations;
import io.github.tilewright.core.steal.Steal;
import io.github.tilewright.dictionary.Letter;
import io.github.tilewright.dictionary.Letters;
import io.github.tilewright.dictionary.Word;
import java.util.ArrayList;
import java.util.List;

/**
 * The rules of Anagrams, for one player at one table. Each move has the reasons against it, and
 * then what it does.
 */
final class RuleSheet {
  private final AnagramsView view;
  private final GameRules<?> rules;
  private final Table table;
  private final Seat seat;
  private final MoveText moveText;

  RuleSheet(AnagramsView view, Seat seat) {
    this.view = view;
    this.rules = view.rules();
    this.table = view.table();
    this.seat = seat;
    this.moveText = new MoveText(view);
  }

  // Only flipping goes by turns. Anybody may claim a word, by a write or a steal, at any moment.

  List<Violation> against(AnagramsMove move) {
    if (move instanceof AnagramsMove.Claim claim) {
      return againstClaim(claim);
    }
    return move instanceof AnagramsMove.Flip ? againstFlip() : againstDone();
  }

  Table play(AnagramsMove move, Dealer dealer) {
    if (move instanceof AnagramsMove.Claim claim) {
      List<Word> old = moveText.oldWordsOf(claim);
      return claim(old, moveText.newWord(old, claim.word()).get(), dealer);
    }
    return move instanceof AnagramsMove.Flip ? flip(dealer) : done(dealer);
  }

  // Flip the bag's next tile into the pool. The turn passes on.

  private List<Violation> againstFlip() {
    if (!seat.equals(table.turn())) {
      return List.of(Violations.notYourTurn(table.turn()));
    }
    return view.bagSize() > 0 ? List.of() : List.of(Violations.bagTooSmall(0, 1));
  }

  private Table flip(Dealer dealer) {
    Letter letter = dealer.draw(1).get(0).letter().get();
    dealer.announce(new Events.TileFlipped(seat, letter));
    return table.withPool(table.pool().plus(letter)).withTurn(view.seatAfter(seat));
  }

  // Write a word from the pool, or steal words: keep all their letters, make one that is longer
  // than each, and take the rest from the pool. The new word is yours, and so is the turn.

  static boolean isTooShort(GameRules<?> rules, Word word) {
    return word.length() < rules.number(AnagramsGame.MIN_WORD);
  }

  static int mostWordsInASteal(GameRules<?> rules) {
    return rules.number(AnagramsGame.MERGE);
  }

  /** The words named must be on the table. Each of these reasons stands alone. */
  private List<Violation> againstClaim(AnagramsMove.Claim claim) {
    List<Word> old = new ArrayList<>();
    for (String text : claim.oldWords()) {
      Word word = moveText.oldWord(text).orElse(null);
      if (word == null) {
        return List.of(Violations.unspellable(text));
      } else if (!table.has(word)) {
        return List.of(Refusals.notOnTable(word));
      } else if (old.contains(word)) {
        return List.of(Refusals.namedTwice(word));
      }
      old.add(word);
    }
    if (old.size() > mostWordsInASteal(rules)) {
      return List.of(Refusals.tooManyWords(mostWordsInASteal(rules)));
    }
    Word word = moveText.newWord(old, claim.word()).orElse(null);
    if (word == null) {
      return List.of(Violations.unspellable(claim.word()));
    }
    return old.isEmpty() ? againstWrite(word) : againstSteal(old, word);
  }

  private List<Violation> againstWrite(Word word) {
    List<Violation> reasons = new ArrayList<>();
    if (isTooShort(rules, word)) {
      reasons.add(Violations.tooShort(word, rules.number(AnagramsGame.MIN_WORD)));
    }
    if (!table.pool().containsAll(word.letters())) {
      reasons.add(Violations.lettersMissing(word, word.letters().minus(table.pool())));
    }
    if (!rules.isWord(word)) {
      reasons.add(Refusals.notAWord(rules, word));
    }
    if (table.has(word)) {
      reasons.add(Refusals.alreadyWritten(word));
    }
    return reasons;
  }

  private List<Violation> againstSteal(List<Word> old, Word word) {
    List<Violation> reasons = new ArrayList<>(Steal.check(old, word, table.pool()));
    if (!rules.isWord(word)) {
      reasons.add(Refusals.notAWord(rules, word));
    }
    Word unbroken = Iterables.find(old, word::contains, null);
    if (unbroken != null && rules.value(AnagramsGame.STEAL).equals("rearrange")) {
      reasons.add(Violations.notRearranged(word, unbroken));
    }
    if (table.has(word)) {
      reasons.add(Refusals.alreadyWritten(word));
    }
    return reasons;
  }

  private Table claim(List<Word> old, Word word, Dealer dealer) {
    List<TableWord> stolen =
        ImmutableList.copyOf(Iterables.filter(table.words(), each -> old.contains(each.word())));
    dealer.announce(new Events.WordClaimed(seat, word, stolen));
    Letters left = table.pool().minus(Steal.added(old, word));
    return table.withWord(new TableWord(word, seat), stolen).withPool(left).withTurn(seat);
  }

  // Say "done" once the bag is empty. It stands until anybody's next claim. Twice is harmless.

  static boolean mayBeDone(int bagSize) {
    return bagSize == 0;
  }

  private List<Violation> againstDone() {
    return mayBeDone(view.bagSize()) ? List.of() : List.of(Refusals.bagNotEmpty(view.bagSize()));
  }

  private Table done(Dealer dealer) {
    if (!view.isDone(seat)) {
      dealer.announce(new Events.SaidDone(seat));
    }
    return table.withDone(seat);
  }

  // The game needs a flip to go on, or "done" once the bag is empty. A host may play that for you.

  boolean isDue() {
    return against(idleMove()).isEmpty();
  }

  AnagramsMove idleMove() {
    return mayBeDone(view.bagSize()) ? AnagramsMove.done(seat) : AnagramsMove.flip(seat);
  }

  // The end. It comes when all are done. A player who resigns passes the turn on.

  Table afterMove() {
    return view.hasResigned(table.turn()) ? table.withTurn(view.seatAfter(table.turn())) : table;
  }

  static boolean hasEnded(AnagramsView view) {
    return Iterables.all(view.seats(), seat -> view.isDone(seat) || view.hasResigned(seat));
  }
}
