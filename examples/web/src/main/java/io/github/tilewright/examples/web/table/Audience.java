package io.github.tilewright.examples.web.table;

import static java.util.stream.Collectors.toUnmodifiableSet;

import io.github.tilewright.core.Seat;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;

/** The windows that are open on one table. A watcher may leave while it is being shown. */
final class Audience {
  private final List<Watcher> watchers = new CopyOnWriteArrayList<>();

  /** A player always gets in: their oldest window, likely a dead connection, makes room. */
  void admit(Watcher newcomer) {
    List<Watcher> alike =
        watchers.stream().filter(watcher -> watcher.seat().equals(newcomer.seat())).toList();
    if (newcomer.seat().isEmpty() && alike.size() >= Limits.SPECTATORS) {
      throw Refusal.conflict(
          "too-many-watchers", "a game has at most " + Limits.SPECTATORS + " spectators");
    }
    if (newcomer.seat().isPresent() && alike.size() >= Limits.WINDOWS_PER_SEAT) {
      dismiss(
          alike.get(0),
          Refusal.conflict(
              "too-many-watchers",
              "your seat is open in " + Limits.WINDOWS_PER_SEAT + " newer windows"));
    }
    watchers.add(newcomer);
  }

  void remove(Watcher watcher) {
    watchers.remove(watcher);
  }

  void dismissAll(Refusal reason) {
    watchers.forEach(watcher -> dismiss(watcher, reason));
  }

  void dismissAll(Seat seat, Refusal reason) {
    watchers.stream()
        .filter(watcher -> watcher.seat().equals(Optional.of(seat)))
        .forEach(watcher -> dismiss(watcher, reason));
  }

  private void dismiss(Watcher watcher, Refusal reason) {
    watchers.remove(watcher);
    watcher.dismiss(reason);
  }

  Set<Seat> online() {
    return watchers.stream().flatMap(each -> each.seat().stream()).collect(toUnmodifiableSet());
  }

  void show(Moment moment) {
    watchers.forEach(watcher -> watcher.show(moment));
  }
}
