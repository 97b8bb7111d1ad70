package dev.ponder.app.importer;

import dev.ponder.error.BadInputException;
import dev.ponder.error.RuleFailureException;
import dev.ponder.internal.drl.RuleFolder;
import dev.ponder.internal.drools.tables.TableFiles;
import dev.ponder.internal.io.ClassFiles;
import dev.ponder.internal.model.Sheet;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.io.function.Uncheck;

/** The files that matter in a kjar, a Maven or Gradle project, or a plain folder. Its tests are left out. */
final class DroolsProject {
    private static final Pattern BUILT =
            Pattern.compile("(?s)(.*?\\b(?:target/classes|build/classes/java/main))/.*\\.class");
    private static final Pattern IGNORED = Pattern.compile("(?s)(.*/)?(\\.|__MACOSX/|src/test/|node_modules/).*");
    private static final Pattern ROOT = Pattern.compile("(?s)^(.*/)?(src/main/[^/]+|(BOOT|WEB)-INF/classes)/");
    private static final Pattern FOCUS = Pattern.compile("(?:getAgendaGroup|setFocus)\\(\\s*\"([^\"]+)\"");
    private static final Pattern OTHER_RULES =
            Pattern.compile("(?is).*\\.(xlsx?|dmn|pmml|bpmn2?|rf|dsl|r?dslr|drt|gdst|template|tdrl|scgd)");

    final Path source;

    /** The DRL and the decision tables, under their paths on the class path. */
    final NavigableMap<String, byte[]> rules = new TreeMap<>();

    final NavigableMap<String, byte[]> modules = new TreeMap<>();
    final List<String> otherRules = new ArrayList<>();
    final List<Path> javaFiles = new ArrayList<>();

    /** Where its compiled classes are. */
    final Set<Path> classPath = new LinkedHashSet<>();

    DroolsProject(Path source) {
        this.source = source;
        ClassFiles.walk(source, this::sort);
        if (rules.isEmpty()) {
            throw new BadInputException(source + ": there is no DRL here"
                    + (otherRules.isEmpty() ? "" : ", and rules such as " + otherRules.get(0) + " are not loaded")
                    + "; expected a kjar, a project or a folder with .drl files");
        }
    }

    private void sort(String path, Path file) throws IOException {
        Matcher built = BUILT.matcher(path);
        if (IGNORED.matcher(path).matches()) {
            return;
        }
        if (built.matches()) {
            classPath.add(source.resolve(built.group(1)));
        } else if (isOutput(path)) {
            return;
        } else if (path.endsWith(".class")) {
            classPath.add(source);
        } else if (path.matches("(?is).*\\.r?drl")) {
            String name = ROOT.matcher(path).replaceFirst("").replaceFirst("(?i)\\.rdrl$", ".drl");
            rules.put(rules.containsKey(name) ? path : name, Files.readAllBytes(file));
        } else if (path.matches("(?is)(?!(.*/)?~\\$).*\\.(xlsx?|csv)") && isTable(path, file)) {
            String name = asTable(ROOT.matcher(path).replaceFirst(""));
            rules.put(rules.containsKey(name) ? asTable(path) : name, Files.readAllBytes(file));
        } else if (path.matches("(?s)(.*/)?kmodule\\.xml")) {
            modules.put(path, Files.readAllBytes(file));
        } else if (path.endsWith(".java") && Files.isDirectory(source)) {
            javaFiles.add(source.resolve(path));
        } else if (OTHER_RULES.matcher(path).matches()) {
            otherRules.add(path);
        }
    }

    /** Before Drools 8 any sheet might be a decision table, with no {@code .drl} in its name. */
    private static boolean isTable(String path, Path file) throws IOException {
        try {
            return Sheet.isPath(path)
                    || (Files.size(file) <= TableFiles.MOST_MB << 20
                            && Sheet.ofText(RuleFolder.decode(asTable(path), Files.readAllBytes(file))
                                            .text())
                                    .rows()
                                    .stream()
                                    .flatMap(List::stream)
                                    .anyMatch(Sheet.Cell::beginsTable));
        } catch (RuleFailureException unreadable) {
            return false;
        }
    }

    private static String asTable(String path) {
        return path.replaceFirst("(?i)(\\.drl)?(\\.\\w+)$", ".drl$2");
    }

    /** Returns the agenda groups that its Java gives the focus, in the order in which they would run. The last to get it goes first. */
    List<String> focusOrder() {
        List<String> order = new ArrayList<>();
        for (Path file : javaFiles) {
            String java = new String(Uncheck.get(() -> Files.readAllBytes(file)), StandardCharsets.UTF_8)
                    .replaceAll("(?m)^\\s*//.*", "");
            for (String beforeFiring : java.split("fireAllRules", -1)) {
                int top = order.size();
                FOCUS.matcher(beforeFiring).results().forEach(call -> order.add(top, call.group(1)));
            }
        }
        return order;
    }

    /** A build leaves a copy of each resource beside its sources. */
    private boolean isOutput(String path) {
        Matcher folder =
                Pattern.compile("(?s)((?:.*?/)??)(?:target|build|bin|out)/.*").matcher(path);
        return folder.matches() && Files.isDirectory(source.resolve(folder.group(1) + "src"));
    }
}
