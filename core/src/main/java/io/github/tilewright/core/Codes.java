package io.github.tilewright.core;

/**
 * The built-in {@linkplain Violation#code codes}, with the keys of their details. They are strings
 * so that house rules can add their own.
 */
public final class Codes {
  /** The move belongs to another game. */
  public static final String WRONG_GAME = "wrong-game";

  /** The game has ended. */
  public static final String GAME_OVER = "game-over";

  /** The game has no such {@code seat}. */
  public static final String NO_SUCH_SEAT = "no-such-seat";

  /** The mover has resigned or forfeited. */
  public static final String RESIGNED = "resigned";

  /** The move's {@code text} is not made of the game's letters. */
  public static final String NOT_LETTERS = "not-letters";

  /** The move has text that could not be saved and read back, or the record is full. */
  public static final String UNWRITABLE = "unwritable";

  /** The lexicon lacks the {@code words}; on a grid, they lie on the {@code cells}. */
  public static final String NOT_A_WORD = "not-a-word";

  /** It is another seat's {@code turn}. */
  public static final String NOT_YOUR_TURN = "not-your-turn";

  /** The {@code word} to be stolen is not there. */
  public static final String NO_SUCH_WORD = "no-such-word";

  /** Inkwell: the rack is at its {@code limit}. */
  public static final String RACK_FULL = "rack-full";

  /** Inkwell: the {@code letter}, or that copy of it, is not there to take. */
  public static final String NOT_IN_INKWELL = "not-in-inkwell";

  /** The word is shorter than the {@code limit}. */
  public static final String TOO_SHORT = "too-short";

  /** The word is longer than the {@code limit}. */
  public static final String TOO_LONG = "too-long";

  /** The rack or the pool lacks the {@code letters}. */
  public static final String LETTERS_MISSING = "letters-missing";

  /** The new word lacks {@code letters} of the old one. */
  public static final String DROPS_LETTERS = "drops-letters";

  /** The new word is not longer than the old {@code word}. */
  public static final String NOT_LONGER = "not-longer";

  /** Under {@code steal rearrange}, the old {@code word} stands unbroken in the new. */
  public static final String NOT_REARRANGED = "not-rearranged";

  /** The {@code word} is on the page or the table, where it may not stand twice. */
  public static final String ALREADY_WRITTEN = "already-written";

  /** Inkwell, under {@code pass forced}: the player has a take, a write or a steal. */
  public static final String MUST_MOVE = "must-move";

  /** Take Two: the move does not belong in this {@code phase}. */
  public static final String WRONG_PHASE = "wrong-phase";

  /** The move was meant for another moment: in Take Two, for another number of {@code draws}. */
  public static final String STALE = "stale";

  /** Take Two: the {@code cells} lie beyond ±10,000. */
  public static final String OUT_OF_BOUNDS = "out-of-bounds";

  /** The player does not hold the {@code tiles}. */
  public static final String TILES_MISSING = "tiles-missing";

  /** Take Two: the {@code tiles} are not on the grid yet. */
  public static final String TILES_LEFT = "tiles-left";

  /** A grid is in several groups, which begin at the {@code cells}. */
  public static final String NOT_CONNECTED = "not-connected";

  /** Take Two: the player has no piece to choose, or has chosen. */
  public static final String NO_CHOICE = "no-choice";

  /** Take Two: no piece lies on the {@code cell}. */
  public static final String NO_SUCH_PIECE = "no-such-piece";

  /** Take Two: the house rule {@code dump} is off. */
  public static final String NO_DUMPING = "no-dumping";

  /** The bag's {@code size} is less than the tiles {@code needed}. */
  public static final String BAG_TOO_SMALL = "bag-too-small";

  private Codes() {}
}
