/**
 * Tests for what you plug into Tilewright. Extend {@link io.github.tilewright.testkit.GameSuite},
 * {@link io.github.tilewright.testkit.LexiconSuite}, {@link
 * io.github.tilewright.testkit.ScorerSuite} or {@link io.github.tilewright.testkit.ValidatorSuite}
 * among your tests, and the JUnit Platform runs it with them.
 *
 * <p>The suites are jqwik properties on fixed seeds, so a run can be repeated. Later versions may
 * add checks of what the library already promises.
 */
@NullMarked
package io.github.tilewright.testkit;

import org.jspecify.annotations.NullMarked;
