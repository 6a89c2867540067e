package io.github.tilewright.testkit;

import com.google.common.hash.Hashing;
import io.github.tilewright.core.Move;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.crossword.Cell;
import io.github.tilewright.core.taketwo.TakeTwoMove;
import io.github.tilewright.core.taketwo.TakeTwoState;
import io.github.tilewright.scoring.Tile;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * A whole game of Take Two once more, changed in place as at a real table, to check the library
 * against. It shares nothing with the library's game but the moves.
 */
final class NaiveTakeTwo {
  /** What lies before one player. */
  static final class Place {
    final List<Tile> hand = new ArrayList<>();
    Map<Cell, Tile> grid = Map.of();
    boolean waiting;
    boolean resigned;
    NaiveGrid kept;
  }

  final List<Place> places = new ArrayList<>();
  final List<Tile> bag;
  String phase = "dealt";
  int draws;

  /** Who went out, under the rule that the first to do so wins. */
  Seat out;

  private final Language language;
  private final Map<String, String> rules;
  private boolean faceDown = true;

  NaiveTakeTwo(Playthrough<TakeTwoState> game) {
    language = Language.of(game);
    rules = game.start().rules().houseRules();
    bag = new ArrayList<>(game.bag());
    for (int i = 0; i < game.start().seats().size(); i++) {
      places.add(new Place());
      draw(places.get(i), number("deal"));
    }
  }

  /** The codes that a move should be refused with, in order. */
  List<String> verdictOn(Move move) {
    if (phase.equals("over")) {
      return List.of("game-over");
    } else if (move.seat().number() > places.size()) {
      return List.of("no-such-seat");
    }
    Place place = place(move.seat());
    String belongsIn =
        move instanceof TakeTwoMove.Ready
            ? "dealt"
            : move instanceof TakeTwoMove.Keep ? "settling" : "building";
    if (place.resigned) {
      return List.of("resigned");
    } else if (!phase.equals(belongsIn) && !(move instanceof Move.Resign)) {
      return List.of("wrong-phase");
    } else if (move instanceof TakeTwoMove.Stuck stuck && stuck.draws().orElse(draws) != draws) {
      return List.of("stale");
    } else if (move instanceof TakeTwoMove.Call call) {
      return call.draws().orElse(draws) != draws ? List.of("stale") : verdictOnCall(place);
    } else if (move instanceof TakeTwoMove.Lay lay) {
      return verdictOnLay(place, lay.grid().tiles());
    } else if (move instanceof TakeTwoMove.Dump dump) {
      return verdictOnDump(place, dump.tile());
    } else if (move instanceof TakeTwoMove.Keep keep) {
      return !mustChoose(place)
          ? List.of("no-choice")
          : pieceAt(place, keep.cell()).isEmpty() ? List.of("no-such-piece") : List.of();
    }
    return List.of();
  }

  private List<String> verdictOnLay(Place place, Map<Cell, Tile> grid) {
    if (grid.keySet().stream()
        .anyMatch(cell -> Math.abs(cell.row()) > 10_000 || Math.abs(cell.column()) > 10_000)) {
      return List.of("out-of-bounds");
    }
    List<Tile> left = new ArrayList<>(place.hand);
    return grid.values().stream()
            .allMatch(tile -> left.remove(tile.isBlank() ? Tile.blank() : tile))
        ? List.of()
        : List.of("tiles-missing");
  }

  private List<String> verdictOnDump(Place place, Tile tile) {
    if (rules.get("dump").equals("no")) {
      return List.of("no-dumping");
    }
    List<String> codes = new ArrayList<>();
    long laid = place.grid.values().stream().filter(one -> one.lifted().equals(tile)).count();
    if (Collections.frequency(place.hand, tile) == laid) {
      codes.add("tiles-missing");
    }
    if (bag.size() < number("dump")) {
      codes.add("bag-too-small");
    }
    return codes;
  }

  private List<String> verdictOnCall(Place place) {
    List<String> codes = new ArrayList<>();
    if (place.grid.size() != place.hand.size()) {
      codes.add("tiles-left");
    }
    if (grid(place).groups().size() > 1) {
      codes.add("not-connected");
    }
    if (rules.get("check-words").equals("on-call") && !grid(place).invalidRuns().isEmpty()) {
      codes.add("not-a-word");
    }
    return codes;
  }

  /** Plays a legal move. */
  void play(Move move) {
    Place place = place(move.seat());
    if (move instanceof TakeTwoMove.Lay lay) {
      place.grid = lay.grid().tiles();
    } else if (move instanceof TakeTwoMove.Dump dump) {
      dump(place, dump.tile());
    } else if (move instanceof TakeTwoMove.Call && goesOut()) {
      phase = "over";
      out = move.seat();
    } else if (move instanceof TakeTwoMove.Call) {
      everybodyDraws(places.indexOf(place));
    } else if (move instanceof TakeTwoMove.Keep keep) {
      place.kept = pieceAt(place, keep.cell()).get();
    } else if (move instanceof Move.Resign) {
      place.resigned = true;
    } else {
      place.waiting = true;
    }
    List<Place> in = places.stream().filter(other -> !other.resigned).toList();
    if (in.size() == (places.size() == 1 ? 0 : 1)) {
      phase = "over";
    } else if (in.stream().allMatch(other -> other.waiting) && faceDown) {
      faceDown = false;
      phase = "building";
      places.forEach(other -> other.waiting = false);
    } else if (in.stream().allMatch(other -> other.waiting)) {
      everybodyDraws(0);
    }
    if (phase.equals("settling") && in.stream().noneMatch(this::mustChoose)) {
      phase = "over";
    }
  }

  private boolean goesOut() {
    long in = places.stream().filter(place -> !place.resigned).count();
    return rules.get("win").equals("first-out") && bag.size() < in * number("draw");
  }

  private void dump(Place place, Tile tile) {
    place.hand.remove(tile);
    place.waiting = false;
    draw(place, number("dump"));
    String rest = bag.stream().map(Tile::toString).collect(Collectors.joining());
    String digest = Hashing.sha256().hashString(rest, StandardCharsets.UTF_8).toString();
    bag.add((int) (Long.parseLong(digest.substring(0, 8), 16) % (bag.size() + 1)), tile);
  }

  private void everybodyDraws(int first) {
    places.forEach(place -> place.waiting = false);
    if (bag.isEmpty()) {
      phase = "settling";
      return;
    }
    draws++;
    List<Place> order = new ArrayList<>(places);
    Collections.rotate(order, -first);
    order.stream().filter(place -> !place.resigned).forEach(place -> draw(place, number("draw")));
  }

  private void draw(Place place, int tiles) {
    for (int i = 0; i < tiles && !bag.isEmpty(); i++) {
      place.hand.add(bag.remove(0));
    }
  }

  boolean isAwaited(Seat seat) {
    Place place = place(seat);
    return !phase.equals("over")
        && !place.resigned
        && (phase.equals("settling") ? mustChoose(place) : !place.waiting);
  }

  List<Tile> handInSight(Seat seat) {
    return faceDown ? List.of() : place(seat).hand.stream().sorted().toList();
  }

  int score(Seat seat) {
    Place place = place(seat);
    List<NaiveGrid> choices = place.kept != null ? List.of(place.kept) : pieces(place);
    int withNoPiece = faceDown ? 0 : -grid(place).value(place.hand);
    return choices.stream()
        .mapToInt(piece -> piece.scoreOutOf(place.hand))
        .max()
        .orElse(withNoPiece);
  }

  Place place(Seat seat) {
    return places.get(seat.number() - 1);
  }

  private boolean mustChoose(Place place) {
    return rules.get("keep").equals("choose") && place.kept == null && pieces(place).size() > 1;
  }

  private Optional<NaiveGrid> pieceAt(Place place, Cell cell) {
    return pieces(place).stream().filter(piece -> piece.tiles().containsKey(cell)).findAny();
  }

  private List<NaiveGrid> pieces(Place place) {
    return grid(place).cleaned().pieces();
  }

  private NaiveGrid grid(Place place) {
    return new NaiveGrid(place.grid, language, number("min-word"));
  }

  private int number(String rule) {
    return Integer.parseInt(rules.get(rule));
  }
}
