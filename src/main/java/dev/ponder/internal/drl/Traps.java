package dev.ponder.internal.drl;

import static dev.ponder.internal.text.Words.quote;

import dev.ponder.internal.drools.Reading;
import dev.ponder.internal.drools.RuleBase;
import dev.ponder.internal.drools.RuleCache;
import dev.ponder.internal.drools.remedies.Remedies;
import dev.ponder.internal.model.Effect;
import dev.ponder.internal.model.Mistake;
import dev.ponder.internal.model.Rule;
import dev.ponder.internal.order.FiringOrder;
import dev.ponder.internal.order.Footprint;
import dev.ponder.internal.order.FootprintReader;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.apache.commons.lang3.reflect.MethodUtils;

/** Finds, in rules that keep Drools' meaning, each thing that {@code semantics: ponder} would have mended or refused. */
public final class Traps {
    private Traps() {}

    public static List<Mistake> in(RuleSet source) {
        List<Remedies.Trap> generated = new ArrayList<>();
        RuleBase base = Compilation.without(file -> Stream.empty(), source, RuleCache.NONE, generated::add)
                .base();
        if (base == null) {
            return List.of();
        }
        List<Mistake> traps = new ArrayList<>();
        BiConsumer<Rule, String> inRule =
                (rule, cause) -> traps.add(source.fileOf(rule).mistakeIn(rule, cause));
        List<Footprint> footprints = new FootprintReader(source.models(), base, source.classes()).read();
        new Lint(source, traps::add).check();
        new ChangeLint(source, footprints, traps::add).check();
        FiringOrder order = new FiringOrder(footprints);
        order.findHaste(inRule);
        order.findCycles((rule, cause) -> inRule.accept(rule, cause.replace("their names", "their places")));
        for (Footprint each : footprints) {
            Rule rule = each.rule();
            String subject = "the rule " + quote(rule.name()) + " ";
            generated.stream()
                    .filter(trap -> trap.rule().equals(RuleBase.keyOf(rule))
                            && (trap.field() == null || isModified(trap, footprints)))
                    .forEach(trap -> inRule.accept(rule, subject + trap.cause()));
            if (rule.consequence().calls("halt")) {
                inRule.accept(
                        rule, subject + "calls halt(), so the answer is drawn before the other rules are at rest");
            }
            each.readings().stream()
                    .filter(reading -> source.spec().settings().equality()
                            && reading.use() == Reading.Use.COUNTED
                            && !rule.isBookkeeping())
                    .filter(reading -> definesEquality(reading.type()))
                    .forEach(reading -> inRule.accept(
                            rule,
                            subject + "counts or adds up " + reading.type().getSimpleName()
                                    + ", and with equality: true two that are equal count once"));
        }
        return traps.stream()
                .distinct()
                .sorted(Comparator.comparing(Mistake::file).thenComparingInt(Mistake::line))
                .toList();
    }

    private static boolean isModified(Remedies.Trap trap, List<Footprint> rules) {
        return rules.stream()
                .flatMap(rule -> rule.writes().stream())
                .filter(write -> write.effect().kind() == Effect.Kind.MODIFY
                        && write.type().getName().equals(trap.type()))
                .flatMap(write -> write.effect().fields().keySet().stream())
                .anyMatch(field -> field.equalsIgnoreCase(trap.field())
                        || field.equals(Effect.ALL)
                        || Effect.ALL.equals(trap.field()));
    }

    private static boolean definesEquality(Class<?> type) {
        Method hash = MethodUtils.getAccessibleMethod(type, "hashCode");
        return hash != null && hash.getDeclaringClass() != Object.class;
    }
}
