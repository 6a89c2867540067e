package io.github.tilewright.examples.bots.taketwo;

import static java.util.stream.Collectors.joining;

import io.github.tilewright.core.crossword.Cell;
import io.github.tilewright.core.crossword.Crossword;
import io.github.tilewright.core.crossword.Direction;
import io.github.tilewright.core.crossword.Run;
import io.github.tilewright.scoring.Tile;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;

/** What a {@link Solver} made of a hand. Immutable. */
public final class Solution {
  /** How a search ended. */
  public enum Status {
    /** Every tile is in one crossword, which the rules allow to be laid and called on. */
    SOLVED,
    /** It is proved that the vocabulary's words make no such crossword. */
    IMPOSSIBLE,
    /** The budget ran out, the thread was interrupted, or validators refused all that was found. */
    GAVE_UP
  }

  private final Status status;
  private final List<Tile> hand;
  private final Crossword before;
  private final Crossword grid;

  Solution(Status status, List<Tile> hand, Crossword before, Crossword grid) {
    this.status = status;
    this.hand = hand;
    this.before = before;
    this.grid = grid;
  }

  /** How the search ended. */
  public Status status() {
    return status;
  }

  /** Whether the status is {@link Status#SOLVED}. */
  public boolean isSolved() {
    return status == Status.SOLVED;
  }

  /** The layout with the most tiles that was found: one piece with only words in it, or empty. */
  public Crossword grid() {
    return grid;
  }

  /** The tiles of the hand that are not on the {@link #grid}, in order. */
  public List<Tile> unplaced() {
    return Job.minus(hand, grid.tiles().values());
  }

  /** The cells of the old grid whose tiles must be lifted, in reading order. */
  public List<Cell> moved() {
    return before.tiles().keySet().stream()
        .filter(cell -> !before.at(cell).equals(grid.at(cell)))
        .toList();
  }

  /** The words of the {@link #grid} that the old grid did not have. */
  public List<Run> newWords() {
    Set<Run> old = new HashSet<>(before.runs());
    return grid.runs().stream().filter(run -> !old.contains(run)).toList();
  }

  /** What to do, in plain English: {@code Lift T from 0,2. Make CART across from 0,0.} */
  public String hint() {
    List<String> sentences = new ArrayList<>();
    tell(
        sentences, "Lift ", moved(), cell -> name(before.at(cell).orElseThrow()) + " from " + cell);
    tell(sentences, "Make ", newWords(), Solution::describe);
    tell(sentences, "That leaves ", sentences.isEmpty() ? List.of() : unplaced(), Solution::name);
    sentences.add(verdict());
    return String.join(" ", sentences);
  }

  private String verdict() {
    if (hand.isEmpty()) {
      return "There are no tiles to lay yet.";
    }
    return switch (status) {
      case SOLVED ->
          (grid.equals(before) ? "All" : "Then all") + " your tiles fit: call \"Take two!\"";
      case IMPOSSIBLE -> "No crossword of the words I know uses all these tiles.";
      case GAVE_UP -> "I found no crossword for all these tiles, but there may be one.";
    };
  }

  private static String name(Tile tile) {
    return tile.isBlank() ? "a blank" : tile.toString();
  }

  private static String describe(Run word) {
    String direction = word.direction() == Direction.ACROSS ? " across" : " down";
    String blanks =
        word.tiles().stream()
            .filter(Tile::isBlank)
            .map(tile -> "a blank as " + tile.letter().orElseThrow().text())
            .collect(joining(", "));
    String place = word.text() + direction + " from " + word.cells().get(0);
    return blanks.isEmpty() ? place : place + " (" + blanks + ")";
  }

  private static <T> void tell(
      List<String> sentences, String verb, List<T> things, Function<T, String> name) {
    if (!things.isEmpty()) {
      List<String> names = things.stream().map(name).toList();
      int last = names.size() - 1;
      String most = last == 0 ? "" : String.join(", ", names.subList(0, last)) + " and ";
      sentences.add(verb + most + names.get(last) + ".");
    }
  }

  @Override
  public String toString() {
    return status + " " + grid + (unplaced().isEmpty() ? "" : ", leaving " + unplaced());
  }
}
