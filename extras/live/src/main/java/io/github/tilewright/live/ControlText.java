package io.github.tilewright.live;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableMap;
import io.github.tilewright.core.NotationException;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.format.DateTimeParseException;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The text form of a time control, such as {@code 5m+2s} or {@code 30s/move,10m/game}. */
final class ControlText {
  private static final int MAX_LENGTH = 200;
  private static final String NONE = "none";
  private static final String FORFEIT = "forfeit:";
  private static final Pattern COUNT = Pattern.compile(FORFEIT + "(\\d{1,9})");
  private static final ImmutableMap<String, Duration> UNITS =
      ImmutableMap.of(
          "d", Duration.ofDays(1), "h", Duration.ofHours(1), "m", Duration.ofMinutes(1));

  private ControlText() {}

  static String write(TimeControl control) {
    StringJoiner parts = new StringJoiner(",").setEmptyValue(NONE);
    for (Limit limit : Limit.values()) {
      String increment =
          limit == Limit.BANK && !control.increment().isZero()
              ? "+" + write(control.increment())
              : "";
      control.length(limit).ifPresent(time -> parts.add(write(time) + increment + limit.suffix()));
      if (limit == Limit.MOVE && control.idleMovesToForfeit() > 0) {
        parts.add(FORFEIT + control.idleMovesToForfeit());
      }
    }
    return parts.toString();
  }

  private static String write(Duration time) {
    StringBuilder text = new StringBuilder();
    Duration rest = time;
    for (var unit : UNITS.entrySet()) {
      long count = rest.toMillis() / unit.getValue().toMillis();
      text.append(count == 0 ? "" : count + unit.getKey());
      rest = rest.minus(unit.getValue().multipliedBy(count));
    }
    String seconds = BigDecimal.valueOf(rest.toNanos(), 9).stripTrailingZeros().toPlainString();
    return text.append(rest.isZero() ? "" : seconds + "s").toString();
  }

  static TimeControl read(String text) {
    if (text.length() > MAX_LENGTH) {
      throw new NotationException(1, 1, "a time control has at most " + MAX_LENGTH + " characters");
    }
    TimeControl control = TimeControl.none();
    int column = 1;
    for (String part : Splitter.on(',').split(text)) {
      try {
        control = add(control, Ascii.toLowerCase(CharMatcher.whitespace().removeFrom(part)));
      } catch (IllegalArgumentException e) {
        throw new NotationException(1, column, String.valueOf(e.getMessage()));
      }
      column += part.length() + 1;
    }
    return control;
  }

  private static TimeControl add(TimeControl control, String part) {
    Matcher count = COUNT.matcher(part);
    if (count.matches()) {
      checkArgument(control.idleMovesToForfeit() == 0, "there is already a forfeit");
      checkArgument(
          control.has(Limit.MOVE), "a forfeit comes after a limit per move: 30s/move,%s", part);
      return control.forfeitAfter(Integer.parseInt(count.group(1)));
    }
    return part.equals(NONE) ? control : control.and(readLimit(part));
  }

  private static TimeControl readLimit(String part) {
    for (Limit limit : Limit.values()) {
      if (limit != Limit.BANK && part.endsWith(limit.suffix())) {
        String time = part.substring(0, part.length() - limit.suffix().length());
        return TimeControl.of(limit, readTime(time), Duration.ZERO);
      }
    }
    int plus = part.indexOf('+');
    return plus < 0
        ? TimeControl.bank(readTime(part), Duration.ZERO)
        : TimeControl.bank(readTime(part.substring(0, plus)), readTime(part.substring(plus + 1)));
  }

  /** A time is written as in ISO 8601, without the P before the days and the T after them. */
  private static Duration readTime(String text) {
    int afterDays = text.indexOf('d') + 1;
    String rest = text.substring(afterDays);
    try {
      return Duration.parse(
          "P" + text.substring(0, afterDays) + (rest.isEmpty() ? "" : "T" + rest));
    } catch (DateTimeParseException e) {
      throw new IllegalArgumentException(
          "a time control is made of parts like 5m+2s, 30s/move, forfeit:3, 10m/game and 5s/flip,"
              + " and each time needs its unit: d, h, m or s",
          e);
    }
  }
}
