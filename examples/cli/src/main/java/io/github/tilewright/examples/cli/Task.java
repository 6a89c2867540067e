package io.github.tilewright.examples.cli;

/** A command whose options have been filled in. */
interface Task {
  /**
   * Does the work, and returns the exit status.
   *
   * @throws Failure if it cannot be done
   */
  int run();

  /** What follows the options in the command's help. */
  default String moreHelp() {
    return "";
  }
}
