package io.github.tilewright.examples.bots.inkwell;

/** Guesses at a player's final lead, without looking ahead. */
final class Prospects {
  /** Prospects are in hundredths of a point. */
  static final int POINT = 100;

  private static final int RACK_LETTER = 4 * POINT;

  int of(Position position, int player) {
    int[] points = new int[position.players()];
    int letter = letterWorth(position);
    for (int each = 0; each < points.length; each++) {
      points[each] = POINT * position.score(each) + letter * position.rack(each).size();
    }
    for (int place = 0; place < position.words(); place++) {
      Claim claim = position.word(place);
      points[claim.owner()] -= atRisk(position, claim);
    }
    return position.lead(points, player);
  }

  /** A quick guess at what a play is worth, to choose which to search. */
  int promise(Position position, Play play) {
    int letters = play.rack().size() - position.rack(play.player()).size();
    int promise = POINT * position.gain(play) + letters * letterWorth(position);
    return play.made() == null ? promise : promise - play.made().worth() * POINT / 2;
  }

  private static int letterWorth(Position position) {
    return RACK_LETTER * Math.min(10, position.bagSize() + position.inkwell().size()) / 10;
  }

  private static int atRisk(Position position, Claim claim) {
    int hooks = Long.bitCount(claim.entry().hooks());
    int left = Math.min(30, position.bagSize() + position.inkwell().size());
    return POINT * claim.worth() * hooks / (hooks + 1) * left / 30;
  }
}
