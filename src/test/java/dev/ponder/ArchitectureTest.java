package dev.ponder;

import static com.tngtech.archunit.base.DescribedPredicate.not;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.simpleNameEndingWith;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.contentOf;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import dev.ponder.check.Checker;
import dev.ponder.internal.packs.Packs;
import java.io.IOException;
import java.lang.reflect.Executable;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final JavaClasses MAIN = new ClassFileImporter()
            .withImportOption(location -> !location.contains("test-classes"))
            .importPackages("dev.ponder");
    private static final Path SOURCES = Path.of("src/main/java/dev/ponder");
    private static final String[] MACHINERY = {"dev.ponder.internal..", "dev.ponder.app.."};

    /** From the top, as docs/architecture.md draws them. */
    private static final List<String> LAYERS = List.of(
            "app.build",
            "app.cli",
            "app.server",
            "app.audit",
            "app.judge",
            "app.scheme",
            "app.sheets",
            "app.importer",
            "app.authoring",
            "internal.store",
            "internal",
            "internal.packs",
            "internal.packs.*..",
            "internal.pack",
            "internal.search",
            "internal.inquiry",
            "internal.run",
            "internal.referee",
            "internal.drl",
            "internal.order",
            "internal.drools.tables",
            "internal.drools",
            "internal.drools.remedies",
            "internal.codec",
            "internal.model",
            "internal.render",
            "internal.check",
            "internal.io",
            "internal.numbers",
            "internal.limits",
            "internal.json",
            "internal.text");

    private static boolean isMachinery(JavaClass type) {
        return resideInAnyPackage(MACHINERY).test(type);
    }

    private static List<JavaClass> publicFace() {
        return MAIN.stream()
                .filter(type -> !isMachinery(type) && type.getModifiers().contains(JavaModifier.PUBLIC))
                .toList();
    }

    @Test
    void importsPointDown() {
        String[] packages = LAYERS.stream().map(name -> "dev.ponder." + name).toArray(String[]::new);
        for (int layer = 1; layer < packages.length; layer++) {
            noClasses()
                    .that()
                    .resideInAPackage(packages[layer])
                    .should()
                    .dependOnClassesThat()
                    .resideInAnyPackage(Arrays.copyOf(packages, layer))
                    .check(MAIN);
        }
        classes()
                .that()
                .resideInAnyPackage(MACHINERY)
                .should()
                .resideInAnyPackage(packages)
                .check(MAIN);
        noClasses()
                .that()
                .resideOutsideOfPackage("dev.ponder.app..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("dev.ponder.app..")
                .check(MAIN);
        noClasses()
                .that()
                .resideInAPackage("dev.ponder.internal..")
                .should()
                .dependOnClassesThat()
                .belongToAnyOf(Ponder.class, Decided.class, Checker.class)
                .check(MAIN);
    }

    @Test
    void noPublicSignatureMentionsTheMachineryOrDrools() {
        List<String> signatures = new ArrayList<>();
        for (JavaClass type : publicFace()) {
            Class<?> loaded = type.reflect();
            signatures.add(loaded.toGenericString()
                    + loaded.getGenericSuperclass()
                    + Arrays.toString(loaded.getGenericInterfaces())
                    + Arrays.toString(loaded.getPermittedSubclasses()));
            Stream.<Executable[]>of(loaded.getMethods(), loaded.getConstructors())
                    .flatMap(Stream::of)
                    .forEach(member -> signatures.add(member.toGenericString()));
            Stream.of(loaded.getFields()).forEach(field -> signatures.add(field.toGenericString()));
        }
        assertThat(signatures)
                .isNotEmpty()
                .noneMatch(signature -> signature.matches(".*(ponder\\.(internal|app)|org\\.(drools|kie))\\..*"));
    }

    @Test
    void theDocsNameEveryPublicType() throws IOException {
        String docs = Files.readString(Path.of("docs/java.md")) + Files.readString(Path.of("docs/rules.md"));

        assertThat(publicFace().stream().filter(JavaClass::isTopLevelClass).map(JavaClass::getSimpleName))
                .filteredOn(name -> !Pattern.compile("`(new |[a-z.]*\\.)?" + name + "[`(.]")
                        .matcher(docs)
                        .find())
                .isEmpty();
    }

    @Test
    void onlyOnePackageReachesIntoDrools() {
        noClasses()
                .that()
                .resideOutsideOfPackage("dev.ponder.internal.drools..")
                .should()
                .dependOnClassesThat(
                        resideInAnyPackage("org.drools..", "org.kie..", "org.antlr..", "com.github.javaparser..")
                                .and(not(resideInAnyPackage("org.kie.api.."))))
                .check(MAIN);
    }

    @Test
    void oneFileListsThePacksAndNoneKnowsAnother() {
        for (String pack : Packs.shippedNames()) {
            String[] own = {"dev.ponder." + pack, "dev.ponder.internal.packs." + pack + ".."};
            noClasses()
                    .that()
                    .resideInAPackage("dev.ponder.internal..")
                    .and()
                    .resideOutsideOfPackages(own)
                    .and()
                    // The one exception: its problem is that of coins, with more fields.
                    .resideOutsideOfPackage(pack.equals("coins") ? "..packs.fakes.." : own[0])
                    .and()
                    .doNotBelongToAnyOf(Packs.class)
                    .should()
                    .dependOnClassesThat()
                    .resideInAnyPackage(own)
                    .check(MAIN);
        }
    }

    /** But for a path that a message gives as an example. */
    @Test
    void sharedMachineryNamesNoPuzzle() throws IOException {
        try (Stream<Path> files = Files.walk(SOURCES.resolve("internal"))) {
            assertThat(files.filter(
                            file -> Files.isRegularFile(file) && !file.startsWith(SOURCES.resolve("internal/packs"))))
                    .isNotEmpty()
                    .allSatisfy(file -> assertThat(
                                    Files.readString(file).replaceAll("(?s)/\\*.*?\\*/|coins/mine\\.drl|\\{coin}", ""))
                            .as("%s", file)
                            .doesNotContainPattern("(?i)\\bcoin|weighing|pouring|vessel"));
        }
    }

    @Test
    void theCheckersShareNothingWithWhatTheyCheck() {
        classes()
                .that()
                .resideInAPackage("dev.ponder.internal..check")
                .or()
                .haveSimpleName("OwnPackCheck")
                .should()
                .onlyDependOnClassesThat(resideInAnyPackage(
                                "java..",
                                "com.fasterxml.jackson..",
                                "org.jspecify..",
                                "dev.ponder.internal..check",
                                "dev.ponder.decision",
                                "dev.ponder.error",
                                "dev.ponder.internal.json",
                                "dev.ponder.internal.limits",
                                "dev.ponder.internal.text")
                        .or(simpleNameEndingWith("Limits"))
                        .or(simpleNameEndingWith("OwnPackCheck")))
                .check(MAIN);
    }

    @Test
    void aFullHeapIsHandledInOnePlaceForEachProgram() throws IOException {
        try (Stream<Path> files = Files.walk(SOURCES)) {
            assertThat(files.filter(Files::isRegularFile)
                            .filter(file -> contentOf(file.toFile()).contains("OutOfMemoryError"))
                            .map(file -> file.getFileName().toString()))
                    .isSubsetOf("Heap.java", "FullHeap.java");
        }
    }

    @Test
    void theLibraryNeedsNoOptionalDependency() {
        noClasses()
                .that()
                .resideOutsideOfPackages("dev.ponder.app..", "..coins.notation")
                .and()
                .haveNameNotMatching(".*\\.(WorkbookTable|FormattedNumbers|SqliteFile|SqliteLibrary|PostgresServer)")
                .should()
                .dependOnClassesThat()
                .resideOutsideOfPackages(
                        "java..",
                        "dev.ponder..",
                        "org.drools..",
                        "org.kie..",
                        "org.antlr..",
                        "com.github.javaparser..",
                        "org.apache.commons..",
                        "org.slf4j..",
                        "org.jspecify..",
                        "org.snakeyaml..",
                        "javax.sql..",
                        "com.zaxxer..",
                        "com.fasterxml.uuid..",
                        "com.fasterxml.jackson.annotation..",
                        "com.fasterxml.jackson.datatype..",
                        "com.fasterxml.jackson.core..",
                        "com.fasterxml.jackson.databind..")
                .check(MAIN);
    }
}
