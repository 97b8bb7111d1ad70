package dev.ponder.app.authoring;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.ponder.app.authoring.TableSpace.Region;
import dev.ponder.internal.LoadedPack;
import dev.ponder.internal.io.Report;
import dev.ponder.internal.json.Json;
import dev.ponder.internal.model.DrlFile;
import dev.ponder.internal.model.Mistake;
import dev.ponder.internal.model.Need;
import dev.ponder.internal.model.Rule;
import dev.ponder.internal.model.RuleFile;
import dev.ponder.internal.model.TableMap;
import dev.ponder.internal.model.TableRow;
import dev.ponder.internal.text.Words;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.math.NumberUtils;

/** What {@code rules check} says of a pack, and then what looks wrong in its decision tables. Their author may mean it, so none fails the check. */
public final class TableCheck implements Report {
    private static final int MOST_OF_A_KIND = 20;

    private final Report before;
    private final List<Finding> findings = new ArrayList<>();

    private enum Kind {
        NEVER,
        OVERLAP,
        GAP,
        UNREAD
    }

    private record Finding(Kind kind, Mistake mistake) {}

    private TableCheck(Report before) {
        this.before = before;
    }

    public static Report after(Report before, LoadedPack pack) {
        TableCheck check = new TableCheck(before);
        for (DrlFile file : pack.source().models().stream()
                .filter(each -> each.source().table() != null)
                .toList()) {
            Map<String, Class<?>> classes = new HashMap<>();
            pack.rules().logic().stream()
                    .flatMap(logic -> logic.all(Need.Stored.class))
                    .map(pattern -> pattern.shape().type())
                    .forEach(type -> classes.put(type.getSimpleName(), type));
            pack.source().rules().stream()
                    .filter(rule -> rule.ref().file().equals(file.source().path())
                            && rule.isEnabled()
                            && rule.row() != null
                            && !rule.row().entries().isEmpty())
                    .collect(Collectors.groupingBy(
                            rule -> Objects.requireNonNull(rule.row())
                                    .entries()
                                    .get(0)
                                    .column()
                                    .head(),
                            TreeMap::new,
                            Collectors.toList()))
                    .values()
                    .forEach(rows -> check.new Table(file.source(), new TableSpace(rows, classes)).check());
        }
        return check.findings.isEmpty() ? before : check;
    }

    private final class Table {
        private final RuleFile file;
        private final TableSpace space;
        private final List<Region> live;

        Table(RuleFile file, TableSpace space) {
            this.file = file;
            this.space = space;
            this.live = new ArrayList<>(space.regions);
        }

        void check() {
            space.regions.forEach(this::checkThatItFires);
            for (int i = 0; i < live.size(); i++) {
                Region row = live.get(i);
                live.subList(0, i).stream()
                        .filter(other -> row.meets(other, -1) && clashes(other, row))
                        .findFirst()
                        .ifPresent(other -> add(
                                Kind.OVERLAP,
                                row.row(),
                                "rows " + other.row().number() + " and "
                                        + row.row().number() + " overlap, and conclude differently: both take "
                                        + space.words(space.example(row, other), row, other)));
            }
            IntStream.range(0, space.axes.size())
                    .filter(axis -> space.axes.get(axis).numeric)
                    .forEach(this::findGaps);
            space.unread
                    .values()
                    .forEach(first -> add(
                            Kind.UNREAD,
                            Objects.requireNonNull(first.getKey().row()),
                            first.getValue(),
                            "this column cannot be analysed: "
                                    + Words.shorten(first.getValue().code())
                                    + " is not a number, a text, a flag or an enum against constants"));
        }

        private void checkThatItFires(Region row) {
            int empty = row.values().indexOf(new BitSet());
            if (empty >= 0) {
                String field = space.axes.get(empty).field;
                List<TableRow.Entry> cells = row.row().all(TableRow.Kind.CONDITION).stream()
                        .filter(entry -> entry.code().contains(field))
                        .toList();
                live.remove(row);
                add(
                        Kind.NEVER,
                        row.row(),
                        cells.get(0),
                        "row " + row.row().number() + " can never fire: no value has "
                                + Words.and(
                                        cells.stream().map(TableRow.Entry::code).toList()));
                return;
            }
            space.regions.stream()
                    .filter(other -> beats(other.rule(), row.rule()) && other.holds(row))
                    .findFirst()
                    .ifPresent(other -> add(
                            Kind.NEVER,
                            row.row(),
                            "row " + row.row().number() + " can never fire: row "
                                    + other.row().number()
                                    + " goes first in their activation-group, and takes all that it does, such as "
                                    + space.words(space.example(row, row), row, row)));
        }

        /** Looks just past the end of each row's range, where a later row begins further on. */
        private void findGaps(int axis) {
            Set<List<Integer>> tried = new HashSet<>();
            for (Region row : live) {
                BitSet own = row.values().get(axis);
                for (int past : own.stream()
                        .map(value -> value + 1)
                        .filter(value -> !own.get(value))
                        .toArray()) {
                    for (Region next : live.stream()
                            .filter(other -> other.values().get(axis).nextSetBit(past) > past && row.meets(other, axis))
                            .sorted(Comparator.comparingInt(
                                    other -> other.values().get(axis).nextSetBit(past)))
                            .toList()) {
                        List<Integer> point = space.example(row, next);
                        point.set(axis, past);
                        if (tried.add(point) && live.stream().noneMatch(other -> other.has(point))) {
                            add(
                                    Kind.GAP,
                                    row.row(),
                                    row.row()
                                            .behind(space.axes.get(axis).field + "<")
                                            .orElse(row.row().entries().get(0)),
                                    "there is a gap between rows " + row.row().number() + " and "
                                            + next.row().number() + ": no row takes " + space.words(point, row, next));
                            break;
                        }
                    }
                }
            }
        }

        private void add(Kind kind, TableRow row, String cause) {
            add(kind, row, row.entries().get(0), cause);
        }

        private void add(Kind kind, TableRow row, TableRow.Entry entry, String cause) {
            findings.add(new Finding(
                    kind,
                    TableMap.mistake(
                            file.path(),
                            Objects.requireNonNull(file.table()).sheet,
                            row.number() - 1,
                            entry.column().index(),
                            cause)));
        }
    }

    private static String attribute(Rule rule, String name) {
        return rule.attribute(name).map(Rule.Attribute::value).orElse("");
    }

    /** Rows of different groups or dates are not rivals. */
    private static boolean runTogether(Rule one, Rule other) {
        return Stream.of("agenda-group", "ruleflow-group", "date-effective", "date-expires")
                .allMatch(name -> attribute(one, name).equals(attribute(other, name)));
    }

    private static boolean excludeEachOther(Rule one, Rule other) {
        return !attribute(one, "activation-group").isEmpty()
                && attribute(one, "activation-group").equals(attribute(other, "activation-group"));
    }

    private static boolean beats(Rule one, Rule other) {
        if (!excludeEachOther(one, other)
                || !runTogether(one, other)
                || !(attribute(one, "salience") + " " + attribute(other, "salience")).matches("[-\\d ]*")) {
            return false;
        }
        int lead = Long.compare(
                NumberUtils.toLong(attribute(one, "salience")), NumberUtils.toLong(attribute(other, "salience")));
        return lead > 0 || (lead == 0 && one.ref().line() < other.ref().line());
    }

    private static boolean clashes(Region one, Region other) {
        return one.others().equals(other.others())
                && runTogether(one.rule(), other.rule())
                && !excludeEachOther(one.rule(), other.rule())
                && one.row().all(TableRow.Kind.ACTION).stream()
                        .anyMatch(mine -> other.row().all(TableRow.Kind.ACTION).stream()
                                .anyMatch(theirs -> mine.column().equals(theirs.column())
                                        && !mine.code().equals(theirs.code())
                                        && !(NumberUtils.isParsable(mine.value())
                                                && NumberUtils.isParsable(theirs.value())
                                                && new BigDecimal(mine.value())
                                                                .compareTo(new BigDecimal(theirs.value()))
                                                        == 0)));
    }

    @Override
    public List<String> lines() {
        List<String> lines = new ArrayList<>(before.lines());
        lines.add("Its tables have " + Words.count(findings.size(), "thing") + " to look at:");
        for (Kind kind : Kind.values()) {
            List<Finding> some =
                    findings.stream().filter(each -> each.kind == kind).toList();
            some.stream().limit(MOST_OF_A_KIND).forEach(each -> lines.add("  " + each.mistake.message()));
            if (some.size() > MOST_OF_A_KIND) {
                lines.add("  And " + Words.number(some.size() - MOST_OF_A_KIND)
                        + " more like it, which --format json lists.");
            }
        }
        return lines;
    }

    @Override
    public JsonNode toJson() {
        return ((ObjectNode) before.toJson())
                .set(
                        "tables",
                        Json.array()
                                .addAll(findings.stream()
                                        .map(each -> Json.mapper()
                                                .<ObjectNode>valueToTree(each.mistake)
                                                .put("kind", Words.label(each.kind)))
                                        .toList()));
    }
}
