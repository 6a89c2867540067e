import java.util.Random;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.lifecycle.AroundPropertyHook;
import net.jqwik.api.lifecycle.PropagationMode;
import net.jqwik.api.lifecycle.PropertyAttributes;
import net.jqwik.api.lifecycle.PropertyExecutionResult;
import net.jqwik.api.lifecycle.PropertyExecutor;
import net.jqwik.api.lifecycle.PropertyLifecycleContext;

/** Gives every seeded property a new seed, shrinking, and some multiple of its tries. */
public final class FreshSeeds implements AroundPropertyHook {
  private static final int JQWIKS_TRIES = 1000;

  @Override
  public PropagationMode propagateTo() {
    return PropagationMode.ALL_DESCENDANTS;
  }

  @Override
  public PropertyExecutionResult aroundProperty(
      PropertyLifecycleContext context, PropertyExecutor property) {
    PropertyAttributes attributes = context.attributes();
    if (attributes.seed().isPresent()) {
      long seed = Long.getLong("fresh.seed", new Random().nextLong());
      int tries = attributes.tries().orElse(JQWIKS_TRIES) * Integer.getInteger("fresh.times");
      attributes.setSeed(Long.toString(seed));
      attributes.setTries(tries);
      attributes.setShrinking(ShrinkingMode.BOUNDED);
      String name = context.containerClass().getSimpleName() + "#" + context.targetMethod().getName();
      System.out.printf("Fresh seed %d for %d tries of %s%n", seed, tries, name);
    }
    return property.execute();
  }
}
