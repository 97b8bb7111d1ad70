package dev.ponder.internal.drl;

import dev.ponder.internal.drools.RuleCache;
import dev.ponder.internal.drools.tables.TableCompiler;
import dev.ponder.internal.io.PackedRecords;
import dev.ponder.internal.io.Resources;
import dev.ponder.internal.model.DrlFile;
import dev.ponder.internal.model.FactType;
import dev.ponder.internal.model.Mistake;
import dev.ponder.internal.model.Rule;
import dev.ponder.internal.model.RuleFile;
import dev.ponder.internal.model.Sheet;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * A DRL file as the model has it. What has a mistake in it is left out.
 *
 * @param worthCompiling false if it has a mistake that would make Drools complain of sound rules too
 */
public record ParsedFile(DrlFile model, List<Mistake> mistakes, boolean worthCompiling) {
    /** Takes what the build found in this very text, if it parsed it. Starting Drools' parser takes a third of a start. */
    static ParsedFile of(RuleFile file) {
        return Resources.bytes(ParsedFile.class, "/" + resourceOf(file))
                .map(bytes -> PackedRecords.unpack(bytes, ParsedFile.class))
                .filter(built -> built.model.source().text().equals(file.text()))
                .orElseGet(() -> parse(file));
    }

    /** Returns where on the class path the build keeps a bundled file's model. */
    public static String resourceOf(RuleFile file) {
        return RuleCache.RESOURCES + file.path() + ".parsed";
    }

    public static ParsedFile parse(RuleFile written) {
        List<Mistake> inCells = new ArrayList<>();
        RuleFile drl = Sheet.isPath(written.path())
                ? new TableCompiler(written.path(), Sheet.ofText(written.text()), inCells::add).toDrl()
                : written;
        ParsedFile read = inCells.isEmpty() ? SyntaxErrors.readDespite(drl) : SyntaxErrors.unparsed(drl, inCells);
        DrlFile model = read.model;
        List<Mistake> others = new ArrayList<>();
        model.all(Rule.class)
                .forEach(rule ->
                        Complexity.tooManyBranchesIn(rule, model.source()).ifPresent(others::add));
        HiddenClasses.refuseReserved(model, others::add);
        Map<String, FactType> byName = new HashMap<>();
        for (FactType type : model.types()) {
            FactType twin = type.fields().isEmpty() ? null : byName.putIfAbsent(type.name(), type);
            if (twin != null) {
                others.add(model.source().mistake(type.line(), type.clashWith(twin)));
            }
        }
        return new ParsedFile(
                model,
                Stream.concat(read.mistakes.stream(), others.stream()).toList(),
                read.worthCompiling && others.isEmpty());
    }
}
