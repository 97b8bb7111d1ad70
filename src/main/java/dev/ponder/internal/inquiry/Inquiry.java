package dev.ponder.internal.inquiry;

import com.fasterxml.jackson.databind.JsonNode;
import dev.ponder.decision.Decision;
import dev.ponder.decision.Step;
import dev.ponder.error.BadInputException;
import dev.ponder.error.LimitException;
import dev.ponder.explain.Explanation;
import dev.ponder.explain.WhyNot;
import dev.ponder.internal.codec.FactClass;
import dev.ponder.internal.codec.FactWriter;
import dev.ponder.internal.drools.Reading;
import dev.ponder.internal.limits.Budget;
import dev.ponder.internal.model.Logic;
import dev.ponder.internal.model.Need;
import dev.ponder.internal.model.Rule;
import dev.ponder.internal.order.Footprint;
import dev.ponder.internal.order.Write;
import dev.ponder.internal.referee.Referee;
import dev.ponder.internal.run.Derivation;
import dev.ponder.internal.run.LoadedRules;
import dev.ponder.internal.run.Run;
import dev.ponder.internal.text.Spelling;
import dev.ponder.internal.text.Words;
import dev.ponder.limits.Limits;
import dev.ponder.search.EveryState;
import dev.ponder.search.Start;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Puts questions about a decision to the rules that made it, by running them again. */
public final class Inquiry {
    private static final Pattern RULE = Pattern.compile("(?is)\\s*rule\\s*:\\s*\"?(.*?)\"?\\s*");
    private static final Pattern ABSENT = Pattern.compile("(?Us)(\\w+)\\((.*)\\)");
    private static final Pattern SOUGHT_FIELD =
            Pattern.compile("(?U)(?:^|,)\\s*(\\w+) == (?:\"([^\"]*)\"|(-?[\\d.]+|true|false))\\s*(?=,|$)");
    private static final int MOST_LINES = 60;

    private final Decision decision;
    private final Supplier<LoadedRules> rules;
    private final Limits limits;
    private final BiFunction<JsonNode, Consumer<Run>, Decision> decide;

    /** The last decides a problem, and shows each run to an inspector. */
    public Inquiry(
            Decision decision,
            Supplier<LoadedRules> rules,
            Limits limits,
            BiFunction<JsonNode, Consumer<Run>, Decision> decide) {
        this.decision = decision;
        this.rules = rules;
        this.limits = limits;
        this.decide = decide;
    }

    public Decision decide(JsonNode problem) {
        return decide.apply(problem, run -> {});
    }

    public static boolean isAboutRule(String subject) {
        return RULE.matcher(subject).matches();
    }

    public boolean isAboutOwnType(String subject) {
        return rules.get().source.declaredTypes().stream()
                .anyMatch(type -> type.name().equals(WantedFact.typeIn(subject)));
    }

    /** The subject is a type, one with some fields, or a rule. */
    public Explanation whyNot(String subject) {
        Matcher named = RULE.matcher(subject);
        if (named.matches()) {
            List<Logic> all = rules.get().logic().stream()
                    .filter(each -> !each.rule().query())
                    .toList();
            Logic logic = all.stream()
                    .filter(each -> each.rule().name().equals(named.group(1)))
                    .findFirst()
                    .orElseThrow(() -> new BadInputException("there is no rule " + Words.quote(named.group(1)) + "; "
                            + Spelling.hint(
                                    named.group(1),
                                    all.stream().map(each -> each.rule().name()).toList())));
            return answer(amendment -> inspect(amendment, misses -> findingOn(logic, misses)), "the rule would fire");
        }
        WantedFact wanted = WantedFact.parse(subject, typeNamed(WantedFact.typeIn(subject), subject));
        return answer(
                amendment -> inspect(amendment, misses -> findingOn(wanted, misses)),
                "there would be " + WantedFact.withArticle(wanted.words()));
    }

    /** The subject may also be a state, with or without its type. */
    public Explanation whyNotInSearch(String subject) {
        String state = decision.proof().stream()
                .filter(step -> step.type().equals("Start"))
                .map(step -> step.fact().at("/state/type").asText())
                .findFirst()
                .orElseGet(() -> stateByRunning());
        String named = WantedFact.typeIn(subject);
        if (!named.isEmpty() && !named.equals(state)) {
            return whyNot(subject);
        }
        WantedFact wanted = WantedFact.parse(subject, typeNamed(state, subject));
        return answer(amendment -> search(amendment, wanted), wanted.words() + " could be reached");
    }

    private String stateByRunning() {
        List<String> names = new ArrayList<>();
        Decision unused = decide.apply(
                decision.problem(),
                run -> run.atEnd(() -> run.session()
                        .facts(Start.class)
                        .forEach(start -> names.add(start.state().getClass().getSimpleName()))));
        return names.isEmpty() ? "" : names.get(0);
    }

    private Map<String, Class<?>> types() {
        Map<String, Class<?>> types = new TreeMap<>();
        for (Footprint rule : rules.get().footprints) {
            Stream.concat(
                            rule.writes().stream().map(Write::type),
                            rule.readings().stream().map(Reading::type))
                    .filter(type -> !FactClass.isPlatform(type) && !rule.isShipped())
                    .forEach(type -> types.putIfAbsent(type.getSimpleName(), type));
        }
        rules.get().declaredClasses().forEach(type -> types.put(type.getSimpleName(), type));
        return types;
    }

    private Class<?> typeNamed(String name, String subject) {
        Map<String, Class<?>> types = types();
        Class<?> type = types.get(name.substring(name.lastIndexOf('.') + 1));
        if (type == null) {
            throw new BadInputException("the question is about " + Words.quote(subject) + "; "
                    + Spelling.nearest(name, types.keySet())
                            .map(near -> "did you mean " + Words.quote(near) + "?")
                            .orElse("expected rule:NAME, or a type with any fields in brackets: "
                                    + Words.or(List.copyOf(types.keySet()))));
        }
        return type;
    }

    private static Finding findingOn(WantedFact wanted, MissFinder misses) {
        List<Object> facts = misses.referee.memory.facts().stream()
                .map(held -> held.fact)
                .filter(wanted::isMetBy)
                .limit(3)
                .toList();
        if (!facts.isEmpty()) {
            return new Finding(
                    true,
                    "There is "
                            + Words.and(facts.stream().map(FactWriter::brief).toList()) + ".",
                    misses.evidence.stepsOf(facts),
                    List.of());
        }
        List<Miss> near = misses.of(wanted);
        boolean once = misses.history.of(wanted).findAny().isPresent();
        return new Finding(
                false,
                "No " + wanted.words() + (once ? " was left at the end." : " was concluded.")
                        + (near.isEmpty() ? " No rule gives one." : ""),
                List.of(),
                near);
    }

    private static Finding findingOn(Logic logic, MissFinder misses) {
        int firings = misses.history.firingsOf(logic.rule());
        String subject = Words.capitalize(logic.rule().ref().describe());
        return firings > 0
                ? new Finding(
                        true,
                        subject + " did fire, " + Words.count(firings, "time") + ".",
                        misses.history.stepsBy(logic.rule()).limit(3).toList(),
                        List.of())
                : new Finding(
                        false,
                        "The rule did not fire.",
                        List.of(),
                        List.of(misses.of(new Maker(logic, List.of()), null)));
    }

    private <T> T inspect(Amendment amendment, Function<MissFinder, T> question) {
        Hindsight hindsight = new Hindsight();
        T answer = inspect(amendment, question, hindsight);
        return hindsight.wantsAnotherRun() ? inspect(amendment, question, hindsight) : answer;
    }

    /** Runs the rules, and asks of the first run when they have stopped. */
    private <T> T inspect(Amendment amendment, Function<MissFinder, T> question, Hindsight hindsight) {
        List<T> answers = new ArrayList<>(1);
        Decision unused = decide.apply(amendment.problem(), run -> {
            if (answers.isEmpty()) {
                Referee referee = run.referee();
                referee.onlyKeepTrack();
                BiFunction<History, @Nullable Rule, MissFinder> finder = (history, next) -> new MissFinder(
                        referee,
                        history,
                        evidenceOf(run, amendment),
                        rules.get().footprints,
                        run.budget(),
                        hindsight,
                        next);
                History history = new History(
                        run, (soFar, next) -> hindsight.beforeFiring(next, () -> finder.apply(soFar, next)));
                run.session().show(history);
                run.atEnd(() -> answers.add(question.apply(finder.apply(history, null))));
            }
        });
        return answers.get(0);
    }

    private Evidence evidenceOf(Run run, Amendment amendment) {
        return new Evidence(run, rules.get().logic(), amendment.original(), amendment.positions());
    }

    private Finding search(Amendment amendment, WantedFact state) {
        List<StateWatch> watches = new ArrayList<>(1);
        try {
            Decision unused = decide.apply(amendment.problem(), run -> {
                watches.add(new StateWatch(run, state));
                run.session().show(watches.get(0));
                run.session().insert(new EveryState());
            });
        } catch (LimitException e) {
            if (watches.stream().noneMatch(StateWatch::hasArrived)) {
                throw e;
            }
        }
        return watches.get(0).finding(run -> evidenceOf(run, amendment));
    }

    private Explanation answer(Function<Amendment, Finding> question, String outcome) {
        Budget budget = new Budget(limits);
        long reserve = budget.nanosLeft() / 2;
        Amendment none = new Amendment(decision.problem(), Map.of());
        Finding finding = question.apply(none);
        List<Miss.Obstacle> leaves = Miss.leavesOf(finding.misses());
        List<String> lead = linesOf(finding.headline(), finding.misses());
        WouldTake search = new WouldTake(question, () -> budget.nanosLeft() > reserve, this::choicesAt);
        Optional<Amendment> change = finding.there()
                ? Optional.empty()
                : search.find(none, finding, decision.verdict().fact().has("search"));
        change.ifPresentOrElse(
                found -> lead.add(found.words() + (outcome.startsWith("the") ? " " : ", ") + outcome + "."),
                () -> search.stoppedAfter()
                        .ifPresent(
                                runs -> lead.add("The search for a change that would bring it about was stopped after "
                                        + Words.count(runs, "trial") + ".")));
        List<Step> steps = Derivation.proofOf(Stream.concat(
                        finding.steps().stream(),
                        leaves.stream().limit(MOST_LINES).flatMap(leaf -> leaf.steps().stream()))
                .toList());
        return new Explanation(
                steps.isEmpty()
                        ? decision
                        : new Decision(decision.pack(), decision.rules(), decision.problem(), decision.answer(), steps),
                lead,
                steps,
                true,
                new WhyNot(
                        leaves.stream()
                                .map(leaf -> Objects.requireNonNull(leaf.blocked()))
                                .distinct()
                                .toList(),
                        change.map(Amendment::list).orElse(List.of())));
    }

    /** Returns the texts that the field at a pointer is declared to take, or is compared with. */
    private Stream<String> choicesAt(String pointer) {
        String field = pointer.substring(pointer.lastIndexOf('/') + 1);
        Stream<String> constants = types().values().stream()
                .flatMap(type -> FactClass.of(type).field(field).stream())
                .flatMap(each -> Stream.ofNullable(each.rawType().getEnumConstants()))
                .flatMap(Arrays::stream)
                .map(constant -> ((Enum<?>) constant).name());
        Stream<String> compared = rules.get().logic().stream()
                .flatMap(logic -> logic.all(Need.Pattern.class))
                .flatMap(pattern -> pattern.shape().tests().stream())
                .filter(test -> test.text().startsWith(field + " "))
                .flatMap(test -> Maker.constantsIn(test.text()));
        return Stream.concat(constants, compared);
    }

    private static List<String> linesOf(String headline, List<Miss> misses) {
        List<String> lines = new ArrayList<>();
        Miss.walk(
                misses,
                0,
                Collections.newSetFromMap(new IdentityHashMap<>()),
                (rule, obstacle) ->
                        lines.add((lines.isEmpty() ? headline + " " : "") + rule + " " + obstacle.words() + "."));
        if (lines.size() > MOST_LINES) {
            int more = lines.size() - MOST_LINES;
            lines.subList(MOST_LINES, lines.size()).clear();
            lines.add("And " + Words.number(more) + " more, none of them nearer.");
        }
        return lines.isEmpty() ? new ArrayList<>(List.of(headline)) : lines;
    }

    /** Adds, for each absence that some steps rest on, what kept the rules from concluding such a fact. */
    public Explanation withAbsences(Explanation told) {
        Map<String, Class<?>> types = types();
        Set<WantedFact> absent = new LinkedHashSet<>();
        for (Step step : told.steps().stream()
                .filter(each -> !each.isGiven() && !decision.verdict().fact().has("search"))
                .toList()) {
            for (Matcher pattern : step.absent().stream()
                    .map(ABSENT::matcher)
                    .filter(each -> each.matches()
                            && types.containsKey(each.group(1))
                            && !each.group(1).equals(step.type()))
                    .toList()) {
                Map<String, Object> fields = new LinkedHashMap<>();
                SOUGHT_FIELD
                        .matcher(pattern.group(2))
                        .results()
                        .forEach(field -> fields.put(field.group(1), field.group(field.group(2) == null ? 3 : 2)));
                absent.add(new WantedFact(Objects.requireNonNull(types.get(pattern.group(1))), fields));
            }
        }
        List<String> lines = absent.isEmpty()
                ? List.of()
                : inspect(
                        new Amendment(decision.problem(), Map.of()),
                        misses -> absent.stream()
                                .limit(MOST_LINES)
                                .map(wanted -> findingOn(wanted, misses))
                                .filter(finding ->
                                        !finding.there() && !finding.misses().isEmpty())
                                .flatMap(finding -> linesOf(finding.headline(), finding.misses()).stream())
                                .toList());
        return new Explanation(
                told.decision(),
                Stream.concat(told.lead().stream(), lines.stream()).toList(),
                told.steps(),
                true,
                null);
    }
}
