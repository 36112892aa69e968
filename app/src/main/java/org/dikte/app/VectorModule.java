package org.dikte.app;

/**
 * Loads the Vector API into a running JVM, as the JDK does for its own agents. Asking for it with
 * {@code --add-modules} would print an incubator warning that no option turns off. The jar's
 * manifest exports the package that this needs.
 */
final class VectorModule {
  private VectorModule() {}

  static void load() {
    try {
      Class.forName("jdk.internal.module.Modules")
          .getMethod("loadModule", String.class)
          .invoke(null, "jdk.incubator.vector");
    } catch (ReflectiveOperationException refused) {
      // The runtime lacks the module. Scoring is then slower, and otherwise the same.
    }
  }
}
