package io.github.tilewright.bots.internal.inkwell;

/**
 * Guesses at a player's final lead without looking ahead. It starts from the score, adds what the
 * rack may yet earn, and takes off the part of each word that may yet be stolen. The weights were
 * tuned in matches against {@link Lookahead}.
 */
final class Evaluation {
  /** Values are in hundredths of a point. */
  static final int POINT = 100;

  /** What a letter on the rack will earn, and what each unit of awkwardness takes from that. */
  private static final int LETTER = 5 * POINT;

  private static final int AWKWARDNESS = 125;

  /** With fewer tiles than these left to take, a rack is worth less, and risks shrink. */
  private static final int TILES_TO_USE_A_RACK = 10;

  private static final int TILES_TO_LOSE_A_WORD = 20;

  /** The percentage of a threatened word that is lost. It is over 100, as the thief gains too. */
  private static final int THREATENED = 120;

  private Evaluation() {}

  static int of(Position position, int player) {
    int[] points = new int[position.players()];
    for (int each = 0; each < points.length; each++) {
      points[each] = POINT * position.score(each) + potential(position, position.rack(each));
    }
    for (int place = 0; place < position.words(); place++) {
      OwnedWord owned = position.word(place);
      points[owned.owner()] -= owned.worth() * percentAtRisk(position, owned);
    }
    return position.lead(points, player);
  }

  /** A quicker guess at what one play changes, to choose which plays to search. */
  static int estimate(Position position, Play play) {
    int rack = potential(position, play.rack()) - potential(position, position.rack(play.player()));
    int atRisk =
        play.made() == null || position.players() == 1 ? 0 : POINT * play.made().worth() / 2;
    return POINT * position.gainBeforeBonuses(play) + rack - atRisk;
  }

  /**
   * What a rack may yet earn. The letter that fills the rack is not counted, since a player with a
   * full rack has to make a word, even an unsafe one.
   */
  private static int potential(Position position, Rack rack) {
    int letters = Math.min(rack.size(), position.rules().rackSize() - 1);
    return faded(
        LETTER * letters - AWKWARDNESS * rack.awkwardness(), position, TILES_TO_USE_A_RACK);
  }

  private static int percentAtRisk(Position position, OwnedWord owned) {
    // A threat by the player on turn is not counted here, since the search plays it out.
    if (owned.owner() == position.turn()
        && position.canBeExtendedByOtherThan(owned.owner(), owned)) {
      return THREATENED;
    }
    int stealingLetters = owned.cached().stealingLetters();
    int open = faded(100 * stealingLetters / (stealingLetters + 1), position, TILES_TO_LOSE_A_WORD);
    // In solitaire, a word that can be extended is worth more.
    return position.players() == 1 ? -open / 2 : open;
  }

  private static int faded(int value, Position position, int tiles) {
    return value * Math.min(tiles, position.bagSize() + position.inkwell().size()) / tiles;
  }
}
