package io.github.tilewright.core.inkwell;

import com.fasterxml.jackson.annotation.JsonValue;
import com.google.common.collect.ImmutableMap;
import io.github.tilewright.core.PlainData;
import io.github.tilewright.core.Seat;
import io.github.tilewright.dictionary.Word;
import io.github.tilewright.scoring.PlayedWord;
import io.github.tilewright.scoring.TileSet;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A word on the page. A steal changes its letters and its owner, but never its {@link #id}. */
public final class PageWord implements PlainData {
  private final int id;
  private final Word word;
  private final Seat owner;
  private final int flourishes;

  PageWord(int id, Word word, Seat owner, int flourishes) {
    this.id = id;
    this.word = word;
    this.owner = owner;
    this.flourishes = flourishes;
  }

  /** The word's place on the page, from 0. */
  public int id() {
    return id;
  }

  /** What it spells now. */
  public Word word() {
    return word;
  }

  /** Who scores it now. */
  public Seat owner() {
    return owner;
  }

  /** How many flourishes it has gained. */
  public int flourishes() {
    return flourishes;
  }

  PlayedWord playedWith(TileSet tiles) {
    return PlayedWord.of(tiles, word).withFlourishes(flourishes);
  }

  @JsonValue
  @Override
  public Map<String, Object> toData() {
    return PlainData.of(
        ImmutableMap.of("id", id, "word", word, "owner", owner, "flourishes", flourishes));
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof PageWord that
        && id == that.id
        && word.equals(that.word)
        && owner.equals(that.owner)
        && flourishes == that.flourishes;
  }

  @Override
  public int hashCode() {
    return Objects.hash(id, word, owner, flourishes);
  }

  /** The word's text. */
  @Override
  public String toString() {
    return word.toString();
  }
}
