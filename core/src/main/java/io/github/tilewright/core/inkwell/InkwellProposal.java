package io.github.tilewright.core.inkwell;

import static java.util.Objects.requireNonNull;

import io.github.tilewright.core.Seat;
import io.github.tilewright.core.Validator;
import io.github.tilewright.core.kit.Proposal;
import io.github.tilewright.core.steal.Steal;
import io.github.tilewright.dictionary.Letters;
import io.github.tilewright.dictionary.Word;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A take, write or steal that the built-in rules allow, as a {@link Validator} sees it. */
public final class InkwellProposal {
  private final InkwellView view;
  private final Seat seat;
  private final Letters letters;
  private final @Nullable PageWord stolen;
  private final @Nullable Word word;

  InkwellProposal(Proposal<InkwellView> proposal) {
    InkwellMove move = (InkwellMove) proposal.move();
    view = proposal.view();
    seat = move.seat();
    stolen = move.stolenFrom(view.page());
    Word spelled = requireNonNull(move.spelledIn(view));
    letters = stolen == null ? spelled.letters() : Steal.added(stolen.word(), spelled);
    word = move instanceof InkwellMove.Take ? null : spelled;
  }

  /** The game before the move. When the end is being tested, it may be another seat's turn. */
  public InkwellView view() {
    return view;
  }

  /** Who would move. */
  public Seat seat() {
    return seat;
  }

  /** Whether a letter would be taken from the inkwell. */
  public boolean isTake() {
    return word == null;
  }

  /** Whether a word would be written from the rack alone. */
  public boolean isWrite() {
    return word != null && stolen == null;
  }

  /** Whether a word on the page would be made longer. */
  public boolean isSteal() {
    return stolen != null;
  }

  /** The letters that would move: the one taken, or those added from the rack. */
  public Letters letters() {
    return letters;
  }

  /** The old word, for a steal. */
  public Optional<PageWord> stolen() {
    return Optional.ofNullable(stolen);
  }

  /** The new word, for a write or a steal. */
  public Optional<Word> word() {
    return Optional.ofNullable(word);
  }
}
