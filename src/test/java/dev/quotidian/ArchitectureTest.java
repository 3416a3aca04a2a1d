package dev.quotidian;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noFields;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.List;
import java.util.Map;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The arrows between packages, which point one way. */
class ArchitectureTest {
  private static final JavaClasses MAIN =
      new ClassFileImporter()
          .withImportOption(new ImportOption.DoNotIncludeTests())
          .importPackages("dev.quotidian");

  /** What each package builds on. It may use those, and whatever they may use. */
  private static final Map<String, List<String>> ARROWS =
      Map.ofEntries(
          Map.entry("filter", List.of()),
          Map.entry("text", List.of()),
          Map.entry("web", List.of()),
          Map.entry("evaluation", List.of("text")),
          Map.entry("catalog", List.of("text", "web")),
          Map.entry("exchange", List.of("catalog")),
          Map.entry("channel", List.of("catalog")),
          Map.entry("draw", List.of("channel", "filter")),
          Map.entry("live", List.of("draw")),
          Map.entry("plan", List.of("draw")),
          Map.entry("sets", List.of("catalog", "filter")),
          Map.entry("quotable", List.of("draw")),
          Map.entry("backup", List.of("live", "exchange")),
          Map.entry("admin", List.of("backup", "plan", "sets")),
          Map.entry("store", List.of("backup")));

  @Test
  void packagesUseOnlyWhatTheirArrowsReach() {
    ARROWS.forEach(
        (name, arrows) -> {
          List<String> reached = reach(name).toList();
          String[] others =
              ARROWS.keySet().stream()
                  .filter(other -> !reached.contains(other))
                  .map(ArchitectureTest::tree)
                  .toArray(String[]::new);
          noClasses()
              .that()
              .resideInAPackage(tree(name))
              .should()
              .dependOnClassesThat()
              .resideInAnyPackage(others)
              .allowEmptyShould(true)
              .check(MAIN);
        });
  }

  @Test
  void everyPackageHasItsArrows() {
    assertThat(MAIN.stream().map(JavaClass::getPackageName).distinct())
        .filteredOn(name -> !name.equals("dev.quotidian"))
        .map(name -> name.split("\\.", -1)[2])
        .isSubsetOf(ARROWS.keySet());
  }

  @Test
  void filterAndTextArePlainJava() {
    noClasses()
        .that()
        .resideInAnyPackage(tree("filter"), tree("text"))
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("io.quarkus..", "io.smallrye..", "io.vertx..", "jakarta..")
        .check(MAIN);
  }

  @Test
  void onlyTheStoreKnowsADatabase() {
    noClasses()
        .that()
        .resideOutsideOfPackage(tree("store"))
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("java.sql..", "org.sqlite..", "org.bson..", "..mongodb..", "..redis..")
        .check(MAIN);
  }

  /** A native image would freeze its seed at build time. */
  @Test
  void noGeneratorIsStatic() {
    noFields()
        .that()
        .areStatic()
        .should()
        .haveRawType(JavaClass.Predicates.assignableTo(RandomGenerator.class))
        .check(MAIN);
  }

  private static Stream<String> reach(String name) {
    return Stream.concat(
        Stream.of(name), ARROWS.get(name).stream().flatMap(ArchitectureTest::reach));
  }

  private static String tree(String name) {
    return "dev.quotidian." + name + "..";
  }
}
