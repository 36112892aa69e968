package org.dikte.app;

/**
 * Loads the Vector API into a running JVM, as the JDK does for its own agents. Asking for it with
 * {@code --add-modules} would print an incubator warning that no option turns off. The jar's
 * manifest exports the package that this needs.
 */
final class VectorModule {
  private VectorModule() {}

  /** Returns whether it worked. If not, scoring is slower and otherwise the same. */
  static boolean load() {
    try {
      Class.forName("jdk.internal.module.Modules")
          .getMethod("loadModule", String.class)
          .invoke(null, "jdk.incubator.vector");
      return true;
    } catch (ReflectiveOperationException refused) {
      return false;
    }
  }
}
