package org.dikte.benchmarks;

import static com.tngtech.archunit.core.domain.JavaModifier.PROTECTED;
import static com.tngtech.archunit.core.domain.JavaModifier.PUBLIC;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.ArchConfiguration;
import com.tngtech.archunit.core.domain.Dependency;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaCodeUnit;
import com.tngtech.archunit.core.domain.JavaMember;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** The shape of the project. This module is built last, so it sees the classes of all. */
class ArchitectureTest {
  private static final Path ROOT = Path.of(System.getProperty("dikte.root"));
  private static final String PLUG_INS = "org.dikte.recognizer.sphinx4";

  private static final List<JavaClass> CLASSES = new ArrayList<>();

  /** For each class, the place of its module in the root pom. */
  private static final Map<String, Integer> RANKS = new HashMap<>();

  @BeforeAll
  static void readModules() throws IOException {
    ArchConfiguration.get().setResolveMissingDependenciesFromClassPath(false);
    List<String> modules =
        Pattern.compile("<module>(.+?)</module>")
            .matcher(Files.readString(ROOT.resolve("pom.xml")))
            .results()
            .map(module -> module.group(1))
            .filter(module -> Files.isDirectory(ROOT.resolve(module).resolve("src/main/java")))
            .toList();
    for (String module : modules) {
      JavaClasses classes =
          new ClassFileImporter().importPath(ROOT.resolve(module).resolve("target/classes"));
      assertThat(classes).as("the classes of " + module).isNotEmpty();
      CLASSES.addAll(classes);
      classes.forEach(type -> RANKS.put(type.getName(), modules.indexOf(module)));
    }
  }

  @Test
  void aModuleDependsOnlyOnThoseAboveIt() {
    Stream<String> downward =
        CLASSES.stream()
            .flatMap(type -> type.getDirectDependenciesFromSelf().stream())
            .filter(use -> rank(use.getTargetClass()) > rank(use.getOriginClass()))
            .map(Dependency::getDescription);

    assertThat(downward).isEmpty();
  }

  @Test
  void onlyThePlugInsShowSphinx4Types() {
    List<String> showing =
        CLASSES.stream()
            .filter(ArchitectureTest::isVisible)
            .filter(type -> signatures(type).anyMatch(ArchitectureTest::isSphinx4))
            .map(JavaClass::getName)
            .toList();

    assertThat(showing).isNotEmpty().allMatch(name -> name.startsWith(PLUG_INS + "."));
  }

  private static int rank(JavaClass type) {
    return RANKS.getOrDefault(type.getBaseComponentType().getName(), -1);
  }

  private static boolean isSphinx4(JavaClass type) {
    return type.getBaseComponentType().getName().startsWith("edu.cmu.sphinx.");
  }

  private static boolean isVisible(JavaClass type) {
    return type.getModifiers().contains(PUBLIC)
        && type.getEnclosingClass().map(ArchitectureTest::isVisible).orElse(true);
  }

  /** Every type that a user of the class can see, type arguments included. */
  private static Stream<JavaClass> signatures(JavaClass type) {
    Stream<JavaClass> inherited =
        Stream.concat(type.getSuperclass().stream(), type.getInterfaces().stream())
            .flatMap(parent -> parent.getAllInvolvedRawTypes().stream());
    Stream<JavaClass> declared =
        type.getMembers().stream()
            .filter(m -> m.getModifiers().contains(PUBLIC) || m.getModifiers().contains(PROTECTED))
            .flatMap(ArchitectureTest::signature);
    return Stream.concat(inherited, declared);
  }

  private static Stream<JavaClass> signature(JavaMember member) {
    return Stream.concat(
        member.getAllInvolvedRawTypes().stream(),
        member instanceof JavaCodeUnit code ? code.getExceptionTypes().stream() : Stream.empty());
  }
}
