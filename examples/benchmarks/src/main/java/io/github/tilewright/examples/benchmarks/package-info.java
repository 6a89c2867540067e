/**
 * Benchmarks of the public API, each beside what a Java developer would use instead.
 *
 * <p>{@link io.github.tilewright.examples.benchmarks.Bench} is the command. Each comparison checks
 * that the two sides agree before it times them, and gives both the same work.
 */
@NullMarked
package io.github.tilewright.examples.benchmarks;

import org.jspecify.annotations.NullMarked;
