package io.github.tilewright.js.compiler;

import com.google.common.collect.ImmutableListMultimap;
import com.google.common.collect.Multimaps;
import io.github.tilewright.js.standins.Patch;
import io.github.tilewright.js.standins.Patches;
import java.lang.reflect.Method;
import java.util.Arrays;
import org.teavm.model.AccessLevel;
import org.teavm.model.ClassHierarchy;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.ElementModifier;
import org.teavm.model.MethodDescriptor;
import org.teavm.model.MethodHolder;
import org.teavm.model.MethodReference;
import org.teavm.model.ValueType;
import org.teavm.model.emit.ProgramEmitter;
import org.teavm.model.emit.ValueEmitter;
import org.teavm.vm.spi.TeaVMHost;
import org.teavm.vm.spi.TeaVMPlugin;

/** Applies the {@link Patches} to each class as TeaVM loads it. */
public final class PatchingPlugin implements TeaVMPlugin {
  private final ImmutableListMultimap<String, Method> patchesByClass =
      Multimaps.index(
          Arrays.stream(Patches.class.getMethods())
              .filter(method -> method.isAnnotationPresent(Patch.class))
              .iterator(),
          method -> method.getAnnotation(Patch.class).of());

  @Override
  public void install(TeaVMHost host) {
    host.add(this::transform);
  }

  private void transform(ClassHolder type, ClassHolderTransformerContext context) {
    for (Method patch : patchesByClass.get(type.getName())) {
      apply(patch, type, context.getHierarchy());
    }
  }

  /** Gives the class a method that only calls the patch, in place of any that it had. */
  private static void apply(Method patch, ClassHolder type, ClassHierarchy hierarchy) {
    MethodReference target = referenceTo(patch);
    int skipped = patch.getAnnotation(Patch.class).isStatic() ? 0 : 1;
    ValueType[] signature = target.getSignature();
    MethodHolder method =
        new MethodHolder(
            new MethodDescriptor(
                patch.getName(), Arrays.copyOfRange(signature, skipped, signature.length)));
    method.setLevel(AccessLevel.PUBLIC);
    if (skipped == 0) {
      method.getModifiers().add(ElementModifier.STATIC);
    }
    MethodHolder old = type.getMethod(method.getDescriptor());
    if (old != null) {
      type.removeMethod(old);
    }
    type.addMethod(method);

    // Variable 0 is "this", even in a static method.
    ProgramEmitter body = ProgramEmitter.create(method, hierarchy);
    ValueEmitter[] arguments = new ValueEmitter[target.parameterCount()];
    Arrays.setAll(arguments, i -> body.var(i + 1 - skipped, target.parameterType(i)));
    ValueEmitter result = body.invoke(target, arguments);
    if (patch.getReturnType() == void.class) {
      body.exit();
    } else {
      result.returnValue();
    }
  }

  private static MethodReference referenceTo(Method method) {
    Class<?>[] signature =
        Arrays.copyOf(method.getParameterTypes(), method.getParameterCount() + 1);
    signature[signature.length - 1] = method.getReturnType();
    return new MethodReference(method.getDeclaringClass(), method.getName(), signature);
  }
}
