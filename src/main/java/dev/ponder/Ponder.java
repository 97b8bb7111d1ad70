package dev.ponder;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.ponder.check.Verification;
import dev.ponder.coins.CoinAdvice;
import dev.ponder.coins.CoinAnswer;
import dev.ponder.coins.CoinProblem;
import dev.ponder.decision.Decision;
import dev.ponder.decision.RuleSetRef;
import dev.ponder.error.BadInputException;
import dev.ponder.error.LimitException;
import dev.ponder.error.RuleFailureException;
import dev.ponder.explain.Explanation;
import dev.ponder.fakes.FakesAnswer;
import dev.ponder.fakes.FakesProblem;
import dev.ponder.internal.Certifier;
import dev.ponder.internal.Doors;
import dev.ponder.internal.LoadedPack;
import dev.ponder.internal.PackCatalog;
import dev.ponder.internal.Reasoner;
import dev.ponder.internal.codec.ProblemWriter;
import dev.ponder.internal.drl.RuleFolder;
import dev.ponder.internal.drools.RuleCache;
import dev.ponder.internal.io.ClassFiles;
import dev.ponder.internal.io.ProblemText;
import dev.ponder.internal.pack.Rerun;
import dev.ponder.internal.packs.Packs;
import dev.ponder.internal.packs.coins.CoinPack;
import dev.ponder.internal.packs.fakes.FakesPack;
import dev.ponder.internal.packs.pouring.PouringPack;
import dev.ponder.limits.Limits;
import dev.ponder.pouring.Exploration;
import dev.ponder.pouring.PouringAnswer;
import dev.ponder.pouring.PouringProblem;
import dev.ponder.trace.TraceEvent;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;

/**
 * Decides problems with a set of rules, and proves each answer.
 *
 * <pre>{@code
 * Ponder ponder = Ponder.load();
 * PouringProblem cola = PouringProblem.builder().vessel(4, 4).vessel(1, 0).vessel(3, 0).split(2).build();
 * Decided<PouringAnswer> decided = ponder.decide(cola);
 * }</pre>
 *
 * <p>Loading takes a moment, or seconds if there are rules to compile, so keep one. It is safe to use from any number of threads, and the
 * same problem gives the same decision on each. Every {@code decide} throws {@link BadInputException},
 * {@link LimitException} or {@link RuleFailureException} rather than give an answer that it has not proved.
 */
public final class Ponder implements AutoCloseable {
    static {
        Doors.openWith(ponder -> ((Ponder) ponder).reasoner);
    }

    private final Reasoner reasoner;
    private final boolean ownsRules;

    private Ponder(Reasoner reasoner, boolean ownsRules) {
        this.reasoner = reasoner;
        this.ownsRules = ownsRules;
    }

    /** Loads the shipped rules, with the default limits. */
    public static Ponder load() {
        return builder().build();
    }

    public static Builder builder() {
        return new Builder();
    }

    /** Returns a reasoner with the same compiled rules and other limits. It is cheap enough to make for one call. */
    public Ponder withLimits(Limits other) {
        return new Ponder(reasoner.withLimits(Objects.requireNonNull(other, "limits"), Long.MAX_VALUE), false);
    }

    /** Returns a reasoner with the same compiled rules that reports every firing, on the thread that is deciding. */
    public Ponder withTrace(Consumer<TraceEvent> reader) {
        return new Ponder(reasoner.withTrace(Objects.requireNonNull(reader, "reader")), false);
    }

    /** Returns a reasoner with the same compiled rules that has the referee follow each run, and fails where the engine is wrong. */
    public Ponder refereed() {
        return new Ponder(reasoner.refereed(), false);
    }

    /** Like {@link Explanation#why}, and also says why nothing was concluded that would have stood in the way. That runs the rules again. */
    public Explanation why(Decision decision, String subject) {
        return Packs.explainer(decision).asked(subject, null, reasoner.rerun(Rerun.OPTION));
    }

    /**
     * Says why a decision of these rules does not have something.
     *
     * @param subject a type ({@code Offer}), one with some fields ({@code Offer(tier: gold)}), a rule ({@code rule:NAME}), a search's
     *     state, a coin or amounts
     */
    public Explanation whyNot(Decision decision, String subject) {
        return Packs.explainer(decision).whyNot(subject, reasoner.rerun(Rerun.OPTION));
    }

    /** Checks a decision, as {@code ponder verify} does with these rules. That runs them again. */
    public Verification verify(Decision decision) {
        return Certifier.of(reasoner).verify(decision);
    }

    public Decided<CoinAnswer> decide(CoinProblem problem) {
        return new Decided<>(CoinPack.decide(reasoner, problem));
    }

    /** Decides a problem and, while more than one candidate is left, says what to weigh next. */
    public Decided<CoinAdvice> advise(CoinProblem problem) {
        return new Decided<>(CoinPack.advise(reasoner, problem));
    }

    /** Decides a problem that may have several false coins, none, or a lying scale. */
    public Decided<FakesAnswer> decide(FakesProblem problem) {
        return new Decided<>(FakesPack.decide(reasoner, problem, false));
    }

    /** The same, and says what to weigh next while something is left to find. */
    public Decided<FakesAnswer> advise(FakesProblem problem) {
        return new Decided<>(FakesPack.decide(reasoner, problem, true));
    }

    public Decided<PouringAnswer> decide(PouringProblem problem) {
        return new Decided<>(PouringPack.decide(reasoner, problem));
    }

    /** Visits every state that can be reached, whatever the problem's goal. */
    public Decided<Exploration> explore(PouringProblem problem) {
        return new Decided<>(PouringPack.explore(reasoner, problem));
    }

    /** Decides one problem in JSON, as {@code ponder decide} does. */
    public Decision decide(String pack, String problemJson) {
        return reasoner.decide(pack, ProblemText.of(problemJson));
    }

    /** The same, for JSON that is already parsed. */
    public Decision decide(String pack, JsonNode problem) {
        return reasoner.decide(pack, problem);
    }

    /**
     * Returns your own objects as a problem, to {@link #decide(String, JsonNode) decide}. The rules get copies, so yours never
     * change. An object that several of them hold stays one object.
     *
     * @param globals the value of each global that the pack says is given
     */
    public static ObjectNode problem(List<?> facts, Map<String, ?> globals) {
        return ProblemWriter.problem(facts, globals);
    }

    /** Returns a pack's hash, and how its rules differ from the shipped ones. It compiles them if need be. */
    public RuleSetRef rules(String pack) {
        return reasoner.rules(pack);
    }

    /** Returns the names of the packs: {@code coins}, {@code pouring}, {@code fakes}, and any that the rules folders add. */
    public List<String> packs() {
        return reasoner.packs();
    }

    /**
     * Lets go of the compiled rules, so that their classes can be unloaded. Calls that are under way finish. Later ones
     * throw {@link IllegalStateException}, here and on the variants from {@link #withLimits} and {@link #withTrace}.
     * Closing such a variant does nothing, and nor does closing twice.
     */
    @Override
    public void close() {
        if (ownsRules) {
            reasoner.catalog().packs().forEach(LoadedPack::close);
        }
    }

    /** Chooses the rules and the limits. */
    public static final class Builder {
        private final List<RuleFolder> folders = new ArrayList<>();
        private ClassLoader classes = Ponder.class.getClassLoader();
        private Limits limits = Limits.DEFAULT;
        private RuleCache cache = RuleCache.BUILT_IN;
        private boolean lazy;

        private Builder() {}

        /**
         * Reads a rules folder now, to lay over the shipped rules and any earlier folder. A subfolder with a new name is
         * a new pack. DRL is code: it runs with this program's rights.
         *
         * @throws RuleFailureException if the folder cannot be read, or has a file outside every pack
         */
        public Builder rules(Path folder) {
            return add(RuleFolder.read(folder));
        }

        /** Like {@link #rules(Path)} for each in turn. If a link to them is swapped meanwhile, all are still of one version. */
        public Builder rules(List<Path> folders) {
            RuleFolder.read(folders).forEach(this::add);
            return this;
        }

        /**
         * Like {@link #rules(Path)}, for a folder that is given as texts.
         *
         * @param files each file's DRL, under a path such as {@code coins/mine.drl}
         */
        public Builder rules(Map<String, String> files) {
            return add(RuleFolder.ofTexts(files));
        }

        /** Like {@link #classPathRules(String, ClassLoader)}, with the thread's context class loader or else ours. */
        public Builder classPathRules(String folder) {
            return classPathRules(
                    folder,
                    Objects.requireNonNullElse(
                            Thread.currentThread().getContextClassLoader(), Ponder.class.getClassLoader()));
        }

        /**
         * Like {@link #rules(Path)}, for a folder of resources, which may be inside a jar.
         *
         * @param folder such as {@code com/example/rules}
         * @throws RuleFailureException if it has no rules
         */
        public Builder classPathRules(String folder, ClassLoader loader) {
            return add(RuleFolder.onClassPath(loader, folder));
        }

        private Builder add(RuleFolder folder) {
            PackCatalog.requireInSubfolders(folder);
            folders.add(folder);
            return this;
        }

        /** Lets the rules use a loader's classes, and a problem bring them as facts. Without this they have those of Ponder's own loader. */
        public Builder classes(ClassLoader loader) {
            this.classes = ClassFiles.beside(Objects.requireNonNull(loader, "loader"));
            return this;
        }

        public Builder limits(Limits other) {
            this.limits = Objects.requireNonNull(other, "limits");
            return this;
        }

        /**
         * Keeps your compiled rules in a folder, so that a later start with the same rules need not compile them. They are
         * code, so the folder is made for this user alone, and is not used if anyone else can write to it. A stale,
         * damaged or unwritable cache costs only time.
         */
        public Builder cache(Path folder) {
            this.cache = RuleCache.in(folder);
            return this;
        }

        /** Puts off compiling each pack until it is first used, which suits a program that needs only one. */
        public Builder lazily() {
            this.lazy = true;
            return this;
        }

        /**
         * Compiles the rules.
         *
         * @throws RuleFailureException with the file and line, if they do not compile
         */
        public Ponder build() {
            Ponder ponder = new Ponder(Reasoner.of(folders, classes, cache, limits), true);
            if (!lazy) {
                ponder.packs().forEach(ponder::rules);
            }
            return ponder;
        }
    }
}
