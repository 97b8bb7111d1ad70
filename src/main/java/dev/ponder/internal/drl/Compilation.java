package dev.ponder.internal.drl;

import dev.ponder.internal.drools.RuleBase;
import dev.ponder.internal.drools.RuleCache;
import dev.ponder.internal.drools.RuleCompiler;
import dev.ponder.internal.drools.remedies.Remedies;
import dev.ponder.internal.model.Declaration;
import dev.ponder.internal.model.DrlFile;
import dev.ponder.internal.model.FactType;
import dev.ponder.internal.model.Mistake;
import dev.ponder.internal.model.PackSpec;
import dev.ponder.internal.model.Rule;
import dev.ponder.internal.model.Span;
import dev.ponder.internal.order.FiringOrder;
import dev.ponder.internal.order.Footprint;
import dev.ponder.internal.order.FootprintReader;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Compiles a rule set, or finds all that is wrong with it. */
public final class Compilation {
    private static final Logger LOG = LoggerFactory.getLogger(Compilation.class);

    private Compilation() {}

    /** The rules as they run. */
    public record Compiled(RuleBase base, List<Footprint> footprints) {}

    /** Throws the first mistake, if there is one. */
    public static Compiled of(RuleSet source, RuleCache cache) {
        long started = System.nanoTime();
        RuleCompiler.Result result = without(file -> Stream.empty(), source, cache);
        Compiled compiled = read(source, result);
        RuleBase base = compiled.base();
        List<Footprint> footprints = compiled.footprints();
        FiringOrder order = source.spec().semantics().ordersRules() ? new FiringOrder(footprints) : null;
        if (!source.ref().isShipped()) {
            if (source.spec().semantics().closesTraps()) {
                new Lint(source, Mistake::raise).check();
            }
            checkTogether(source, base, footprints, order, Mistake::raise);
        }
        List<String> focus = source.spec().settings().focus();
        if (order == null) {
            FiringOrder.keepAsWritten(base, focus);
        } else {
            order.applyTo(base, focus);
        }
        long millis = (System.nanoTime() - started) / 1_000_000;
        String verb = result.cached() ? "Loaded" : "Compiled";
        LOG.info(
                "{} {} rules ({}) in {} ms",
                verb,
                source.rules().size(),
                source.ref().hash(),
                millis);
        return compiled;
    }

    /** Returns rules that are only to be looked at: it throws what does not compile, and checks nothing more. */
    public static Compiled unchecked(RuleSet source) {
        return read(source, without(file -> Stream.empty(), source, RuleCache.NONE));
    }

    private static Compiled read(RuleSet source, RuleCompiler.Result result) {
        RuleBase base = result.base();
        if (base == null) {
            new ErrorLocator(source, Mistake::raise).report(result.errors().get(0));
            throw new IllegalStateException("a mistake is always reported");
        }
        return new Compiled(base, new FootprintReader(source.models(), base, source.classes()).read());
    }

    private static void checkTogether(
            RuleSet source,
            RuleBase base,
            List<Footprint> footprints,
            @Nullable FiringOrder order,
            Consumer<Mistake> mistakes) {
        new SetupLint(source, base, mistakes).check();
        new BranchLint(source, mistakes).check();
        Map<FactType, Class<?>> declared = base.classesOf(source.declaredTypes());
        for (DrlFile file : source.models()) {
            file.all(Declaration.Type.class).forEach(new BoundLint(file.source(), declared, mistakes)::check);
        }
        if (source.spec().semantics().closesTraps()) {
            new ChangeLint(source, footprints, mistakes).check();
            new CountLint(source, footprints, declared, mistakes).check();
        }
        if (order != null) {
            order.findCycles(
                    (rule, cause) -> mistakes.accept(source.fileOf(rule).mistakeIn(rule, cause)));
        }
    }

    /** Returns all that keeps the rules from compiling, and all that compiles but cannot be meant. */
    public static List<Mistake> mistakesIn(RuleSet source) {
        List<Mistake> mistakes = new ArrayList<>();
        RuleCompiler.Result result = without(file -> Stream.empty(), source, RuleCache.NONE);
        if (result.base() == null) {
            ErrorLocator locator = new ErrorLocator(source, mistakes::add);
            locator.report(result.errors().get(0));
            result = locator.compileTheRest();
        }
        if (result.base() != null) {
            new SentenceLint(source, result.base(), mistakes::add).check();
            List<Footprint> footprints = new FootprintReader(source.models(), result.base(), source.classes()).read();
            checkTogether(
                    source,
                    result.base(),
                    footprints,
                    source.spec().semantics().ordersRules() ? new FiringOrder(footprints) : null,
                    mistakes::add);
        }
        if (!source.spec().semantics().closesTraps()) {
            return mistakes;
        }
        new Lint(source, found -> {
                    if (mistakes.stream()
                            .noneMatch(known -> known.file().equals(found.file()) && known.line() == found.line())) {
                        mistakes.add(found);
                    }
                })
                .check();
        return mistakes;
    }

    /** Compiles what is in force, but for some stretches of each file. */
    static RuleCompiler.Result without(Function<DrlFile, Stream<Span>> cuts, RuleSet source, RuleCache cache) {
        return without(cuts, source, cache, trap -> {});
    }

    static RuleCompiler.Result without(
            Function<DrlFile, Stream<Span>> cuts, RuleSet source, RuleCache cache, Consumer<Remedies.Trap> traps) {
        List<RuleCompiler.Source> texts = new ArrayList<>();
        for (DrlFile file : source.models()) {
            Stream<Span> leftOut = Stream.concat(source.outOfForce(file).map(Rule::span), cuts.apply(file));
            texts.add(CompilerInput.of(file, source, leftOut.toList()));
        }
        boolean byValue = source.spec().sameness() != PackSpec.Sameness.IDENTITY;
        return new RuleCompiler(
                        source.rules(),
                        byValue,
                        new Remedies(source.spec().semantics(), traps),
                        source.classes(),
                        cache)
                .compile(texts);
    }
}
