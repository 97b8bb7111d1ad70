package dev.ponder;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final JavaClasses MAIN = new ClassFileImporter()
            .withImportOption(location -> !location.contains("test-classes"))
            .importPackages("dev.ponder");

    /** From the top. The facade is the empty name. */
    private static final List<List<String>> LAYERS = List.of(
            List.of("cli"),
            List.of("server"),
            List.of("log"),
            List.of("judge", "scheme", "authoring"),
            List.of("explain", "notation"),
            List.of(""),
            List.of("coins", "pouring"),
            List.of("search", "deduction", "advice"),
            List.of("engine"),
            List.of("rules"),
            List.of("check", "trace"),
            List.of("decision", "batch"),
            List.of("json", "limits"),
            List.of("text", "files"),
            List.of("error"));

    @Test
    void importsPointDown() {
        for (int layer = 0; layer < LAYERS.size(); layer++) {
            for (String name : LAYERS.get(layer)) {
                Stream<String> above = LAYERS.subList(0, layer + 1).stream().flatMap(List::stream);
                noClasses()
                        .that()
                        .resideInAnyPackage(packages(Stream.of(name)))
                        .should()
                        .dependOnClassesThat()
                        .resideInAnyPackage(packages(above.filter(other -> !other.equals(name))))
                        .check(MAIN);
            }
        }
        slices().matching("dev.ponder.(*)..").should().beFreeOfCycles().check(MAIN);
    }

    @Test
    void everyPackageHasALayer() {
        assertThat(MAIN.stream().map(JavaClass::getPackageName).distinct())
                .containsExactlyInAnyOrder(packages(LAYERS.stream().flatMap(List::stream)));
    }

    /** In DRL that imports two packages with {@code *}, a name in both is ambiguous, even if one class is not public. */
    @Test
    void noTwoClassesShareAName() {
        assertThat(MAIN.stream()
                        .filter(JavaClass::isTopLevelClass)
                        .map(JavaClass::getSimpleName)
                        .filter(name -> !name.equals("package-info")))
                .doesNotHaveDuplicates();
    }

    @Test
    void onlyTheEngineAndTheCompilerKnowDrools() {
        noClasses()
                .that()
                .resideOutsideOfPackages("dev.ponder.engine", "dev.ponder.rules")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("org.drools..", "org.kie..")
                .check(MAIN);
    }

    @Test
    void theCheckerSharesNothingWithWhatItChecks() {
        classes()
                .that()
                .resideInAPackage("dev.ponder.check")
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage(Stream.concat(
                                Stream.of("java..", "com.fasterxml.jackson..", "org.jspecify.."),
                                Stream.of(packages(Stream.of("check", "decision", "json", "limits", "text", "error"))))
                        .toArray(String[]::new))
                .check(MAIN);
        noClasses()
                .that()
                .resideOutsideOfPackages(packages(Stream.of("check", "cli", "server", "log", "authoring")))
                .should()
                .dependOnClassesThat()
                .resideInAPackage("dev.ponder.check")
                .check(MAIN);
    }

    @Test
    void theLibraryNeedsNoOptionalDependency() {
        noClasses()
                .that()
                .resideOutsideOfPackages(packages(Stream.of("cli", "server", "log", "notation", "authoring")))
                .should()
                .dependOnClassesThat()
                .resideOutsideOfPackages(
                        "java..",
                        "dev.ponder..",
                        "org.drools..",
                        "org.kie..",
                        "org.antlr..",
                        "org.apache.commons.io..",
                        "org.slf4j..",
                        "org.jspecify..",
                        "com.fasterxml.jackson.core..",
                        "com.fasterxml.jackson.databind..")
                .check(MAIN);
    }

    private static String[] packages(Stream<String> names) {
        return names.map(name -> name.isEmpty() ? "dev.ponder" : "dev.ponder." + name)
                .toArray(String[]::new);
    }
}
