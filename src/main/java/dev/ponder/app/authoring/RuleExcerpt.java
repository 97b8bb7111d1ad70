package dev.ponder.app.authoring;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.ponder.error.BadInputException;
import dev.ponder.internal.PackCatalog;
import dev.ponder.internal.io.Report;
import dev.ponder.internal.model.Rule;
import dev.ponder.internal.model.TableRow;
import dev.ponder.internal.text.Spelling;
import dev.ponder.internal.text.Words;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/**
 * One rule's DRL.
 *
 * @param fate what became of it, or "" if it is in force
 */
public record RuleExcerpt(Rule rule, String fate) implements Report {
    private static final Pattern PLACE =
            Pattern.compile("(?is)(.*\\.drl(?:\\.\\w+)?)(?::|, .*(?: row |![A-Z]+))(\\d{1,9})");

    /** Finds the rules with a name, or the rule that has a line such as {@code coins/marks.drl:12} in it. */
    public static List<RuleExcerpt> find(PackCatalog catalog, String wanted) {
        List<RuleExcerpt> all = allIn(catalog);
        Matcher place = PLACE.matcher(wanted.replace('\\', '/'));
        List<RuleExcerpt> found = matching(all, rule -> rule.name().equals(wanted));
        if (found.isEmpty() && place.matches()) {
            return at(place.group(1), Integer.parseInt(place.group(2)), all);
        }
        found = found.isEmpty() ? matching(all, rule -> rule.name().equalsIgnoreCase(wanted.strip())) : found;
        if (found.isEmpty()) {
            List<String> names =
                    all.stream().map(each -> each.rule.name()).distinct().toList();
            String part = wanted.toLowerCase(Locale.ROOT);
            List<String> near = Spelling.nearest(wanted, names)
                    .map(List::of)
                    .orElse(names.stream()
                            .filter(name -> name.toLowerCase(Locale.ROOT).contains(part))
                            .limit(5)
                            .toList());
            throw new BadInputException("there is no rule " + Words.quote(wanted) + "; "
                    + (near.isEmpty()
                            ? "expected a name or a FILE:LINE that ponder rules list shows"
                            : "did you mean "
                                    + Words.or(near.stream()
                                            .map(name -> '"' + name + '"')
                                            .toList()) + "?"));
        }
        return found;
    }

    /** Packs share some rules, and each is taken once. */
    private static List<RuleExcerpt> allIn(PackCatalog catalog) {
        Map<List<Object>, RuleExcerpt> all = new LinkedHashMap<>();
        catalog.packs().stream()
                .flatMap(pack -> Stream.concat(
                        pack.source().rules().stream().map(rule -> new RuleExcerpt(rule, "")),
                        pack.source().replacements().stream()
                                .map(old -> new RuleExcerpt(old.rule(), PackListing.fate(old)))))
                .forEach(each -> all.putIfAbsent(List.of(each.rule.ref(), each.rule.text()), each));
        return List.copyOf(all.values());
    }

    /** A rule that is no longer in force is shown only if no other will do. */
    private static List<RuleExcerpt> matching(List<RuleExcerpt> all, Predicate<Rule> test) {
        List<RuleExcerpt> found =
                all.stream().filter(each -> test.test(each.rule)).toList();
        List<RuleExcerpt> inForce =
                found.stream().filter(each -> each.fate.isEmpty()).toList();
        return inForce.isEmpty() ? found : inForce;
    }

    private static List<RuleExcerpt> at(String file, int line, List<RuleExcerpt> all) {
        List<RuleExcerpt> inFile = all.stream()
                .filter(each -> ("/" + each.rule.ref().file()).endsWith("/" + file)
                        || file.endsWith("/" + each.rule.ref().file()))
                .toList();
        if (inFile.isEmpty()) {
            List<String> files = all.stream()
                    .map(each -> each.rule.ref().file())
                    .distinct()
                    .sorted()
                    .toList();
            throw new BadInputException(
                    "there is no file " + Words.quote(file) + " with rules in it; " + Spelling.hint(file, files));
        }
        List<RuleExcerpt> found = matching(
                inFile,
                rule -> rule.ref().line() <= line
                        && line
                                < rule.ref().line()
                                        + (rule.row() == null
                                                ? rule.text().lines().count()
                                                : 1));
        if (found.isEmpty()) {
            throw new BadInputException(file + ":" + line + ": this line is in no rule; expected one such as "
                    + Words.or(inFile.stream()
                            .map(each -> each.rule.ref().line())
                            .distinct()
                            .sorted()
                            .toList()));
        }
        return found;
    }

    @Override
    public List<String> lines() {
        List<String> lines = new ArrayList<>(List.of("// " + rule.ref().place() + (fate.isEmpty() ? "" : " " + fate)));
        TableRow row = rule.row();
        if (row != null) {
            row.entries()
                    .forEach(entry -> lines.add(StringUtils.normalizeSpace(
                            "// " + row.cellOf(entry) + " " + entry.column().label() + ": " + entry.value())));
        }
        rule.text().lines().forEach(lines::add);
        return lines;
    }

    @Override
    public JsonNode toJson() {
        return ((ObjectNode) rule.ref().toJson()).put("inForce", fate.isEmpty()).put("drl", rule.text());
    }
}
