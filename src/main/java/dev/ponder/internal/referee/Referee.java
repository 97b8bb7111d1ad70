package dev.ponder.internal.referee;

import dev.ponder.error.LimitException;
import dev.ponder.internal.codec.FactWriter;
import dev.ponder.internal.codec.Snapshot;
import dev.ponder.internal.drools.Match;
import dev.ponder.internal.drools.Onlooker;
import dev.ponder.internal.limits.Budget;
import dev.ponder.internal.model.Effect;
import dev.ponder.internal.model.Logic;
import dev.ponder.internal.model.Need;
import dev.ponder.internal.model.Rule;
import dev.ponder.internal.model.Semantics;
import dev.ponder.internal.text.Words;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.jspecify.annotations.Nullable;

/**
 * Follows one run beside the engine, and works out for itself what matches. It makes three checks: each firing's match holds; when
 * a group comes to rest, none of its matches has been missed; and each logical fact still has its support. After its first ruling
 * it only keeps track of the facts.
 */
public final class Referee implements Onlooker {
    public final Memory memory;
    public final MatchFinder finder;
    public final List<Logic> rules;

    private final IdentityHashMap<Rule, Standing> standings = new IdentityHashMap<>();
    private final List<Standing> inOrder = new ArrayList<>();
    private final Context run;
    private final Set<Held> touched = new LinkedHashSet<>();
    private final Map<MatchKey, Spent> withoutFacts = new HashMap<>();
    private final Map<String, Long> activationGroups = new HashMap<>();
    private List<MatchKey> firing = List.of();
    private @Nullable Rule last;
    private @Nullable String unseenChange;
    private @Nullable Ruling ruling;
    private boolean modified;
    private boolean over;
    private long time;

    /**
     * What the referee knows of the run.
     *
     * @param recorded gives a fact as its step has it
     * @param changedUnseen names a type of which a fact has been changed with no {@code modify}
     */
    public record Context(
            Semantics semantics,
            @Nullable Instant asOf,
            Budget budget,
            Function<String, @Nullable Object> globals,
            Function<Object, @Nullable Object> recorded,
            Supplier<Optional<String>> changedUnseen,
            Supplier<Optional<String>> unrepeatable) {}

    /** A match that has fired, and has held at each rest of its rule up to one. */
    static final class Spent {
        private final long firedAt;
        private final List<Likeness> totals;
        private int rest;

        private Spent(long firedAt, List<Likeness> totals, int rest) {
            this.firedAt = firedAt;
            this.totals = totals;
            this.rest = rest;
        }
    }

    private record Support(Match.Support link, List<MatchKey> keys) {}

    /** How one rule stands. */
    private final class Standing {
        final Logic logic;
        final List<Logic> used = new ArrayList<>();
        final List<Memory.Shelf> shelves = new ArrayList<>();

        /** Those of the patterns that bring no fact into a match, as under a {@code not}. */
        final List<Memory.Shelf> behind = new ArrayList<>();

        final Map<Object, List<Support>> supports = new LinkedHashMap<>();
        long checkedAt = -1;
        int rests;

        Standing(Logic logic) {
            this.logic = logic;
            used.add(logic);
            add(logic.conditions(), false);
        }

        private void add(Need need, boolean inside) {
            if (need instanceof Need.Stored pattern) {
                shelves.add(memory.shelfOf(pattern));
                if (inside) {
                    behind.add(memory.shelfOf(pattern));
                }
            } else if (need instanceof Need.Call call && !used.contains(finder.query(call))) {
                used.add(finder.query(call));
                add(finder.query(call).conditions(), true);
            }
            need.parts().forEach(part -> add(part, inside || !(need instanceof Need.All || need instanceof Need.Any)));
        }
    }

    public Referee(List<Logic> rules, Context run) {
        this.rules = rules;
        this.run = run;
        this.memory = new Memory(rules, run.globals);
        this.finder = new MatchFinder(memory, rules, run.budget);
        rules.stream().filter(logic -> !logic.rule().query()).forEach(logic -> inOrder.add(new Standing(logic)));
        inOrder.forEach(standing -> standings.put(standing.logic.rule(), standing));
        this.ruling = Doubts.unfollowed(rules)
                .map(cause -> new Ruling(false, cause, ""))
                .orElse(null);
    }

    /** Has it make no checks. */
    public void onlyKeepTrack() {
        ruling = new Ruling(false, "the referee was not asked", "");
    }

    public Optional<Ruling> ruling() {
        return Optional.ofNullable(ruling);
    }

    @Override
    public void inserted(Object fact, String entryPoint) {
        Held held = memory.find(fact, entryPoint);
        if (held == null) {
            held = new Held(fact, entryPoint, time);
            memory.add(held);
        }
        touch(held);
    }

    @Override
    public void updated(Object fact, String entryPoint) {
        modified = true;
        inserted(fact, entryPoint);
    }

    @Override
    public void deleted(Object fact, String entryPoint) {
        Held held = memory.find(fact, entryPoint);
        if (held != null) {
            memory.remove(held);
            touch(held);
        }
    }

    private void touch(Held held) {
        touched.add(held);
        if (last != null) {
            held.touchedBy.add(last);
        }
    }

    /** The engine, too, looks at a fact only when the consequence has done with it. */
    private void settle() {
        for (Held held : touched) {
            Object now = run.recorded.apply(held.fact);
            if (held.told instanceof Snapshot was && now instanceof Snapshot later) {
                was.changedIn(later).forEach(field -> noteChange(held, field));
            }
            held.told = now;
            attempt(null, () -> memory.sort(held, time));
        }
        touched.clear();
    }

    private void noteChange(Held held, String field) {
        boolean announced = last != null
                && last.consequence().effects().stream()
                        .filter(effect -> effect.kind() == Effect.Kind.MODIFY)
                        .flatMap(effect -> effect.fields().keySet().stream())
                        .anyMatch(named -> named.equals(Effect.ALL) || named.equalsIgnoreCase(field));
        if (announced) {
            held.changedAt.put(field.toLowerCase(Locale.ROOT), time);
        } else {
            unseenChange = held.fact.getClass().getSimpleName();
        }
    }

    @Override
    public void beforeFiring(Match match) {
        settle();
        time++;
        last = match.branch().rule;
        Standing rule = Objects.requireNonNull(standings.get(last));
        firing = new ArrayList<>(1);
        Optional.ofNullable(rule.logic.turns().activationGroup()).ifPresent(group -> activationGroups.put(group, time));
        if (ruling == null) {
            attempt(rule, () -> checkFiring(rule, match));
        }
    }

    private void checkFiring(Standing rule, Match match) {
        List<String> names = rule.logic.variables();
        List<String> differences = new ArrayList<>(0);
        finder.match(rule.logic, new MatchFinder.Sought() {
            @Override
            public @Nullable Object objectOf(String variable) {
                return match.binds(variable) ? match.valueOf(variable) : null;
            }

            @Override
            public boolean take(Found found, int consequence) {
                IntPredicate differs = variable -> match.binds(names.get(variable))
                        && !Likeness.of(match.valueOf(names.get(variable)), memory)
                                .equals(Likeness.of(found.frame().get(variable), memory));
                if (consequence != match.consequence()
                        || MatchKey.looseIn(found, false).stream().anyMatch(differs::test)) {
                    return false;
                }
                Optional<Integer> stale = MatchKey.looseIn(found, true).stream()
                        .filter(differs::test)
                        .findFirst();
                if (stale.isPresent()) {
                    differences.add(": its total is " + wordsFor(found.frame().get(stale.get())) + ", not "
                            + wordsFor(match.valueOf(names.get(stale.get()))));
                } else {
                    MatchKey key = MatchKey.of(found, consequence, memory);
                    firing.add(key);
                    spentWith(found).put(key, new Spent(time, MatchKey.totalsOf(found, memory), rule.rests));
                }
                return false;
            }
        });
        if (firing.isEmpty() || !rule.logic.turns().isInForceAt(run.asOf)) {
            rule(
                    rule,
                    " fired, though its conditions did not hold",
                    on(match.objects().stream().filter(fact -> memory.find(fact, "") != null))
                            + differences.stream().findFirst().orElse(""));
        }
    }

    @Override
    public void afterFiring(Match match) {
        Standing rule = Objects.requireNonNull(standings.get(match.branch().rule));
        List<Match.Support> links = match.supports();
        if (ruling == null && !links.isEmpty()) {
            rule.supports.put(
                    firing,
                    links.stream().map(link -> new Support(link, firing)).toList());
        }
    }

    @Override
    public void atRest(String group) {
        settle();
        for (Standing rule : inOrder) {
            if (ruling == null && !over && rule.logic.turns().group().equals(group)) {
                attempt(rule, () -> checkRest(rule));
            }
        }
    }

    /** The rules have stopped. Unless they were halted, all those that could take the focus are at rest. */
    public void finish(boolean rulesWaiting) {
        settle();
        boolean halted = rulesWaiting || (last != null && last.text().contains("halt"));
        for (Standing rule : inOrder) {
            if (ruling == null
                    && !over
                    && !halted
                    && ((rule.logic.turns().autoFocus() && run.semantics.closesTraps())
                            || rule.logic.turns().group().equals("MAIN"))) {
                attempt(rule, () -> checkRest(rule));
            }
        }
        over = true;
    }

    private void checkRest(Standing rule) {
        if (rule.checkedAt >= 0 && rule.shelves.stream().allMatch(shelf -> shelf.changedAt < rule.checkedAt)) {
            return;
        }
        rule.checkedAt = time;
        Set<MatchKey> holding = new HashSet<>();
        finder.match(rule.logic, new MatchFinder.Sought() {
            @Override
            public Object objectOf(String variable) {
                return Frame.UNBOUND;
            }

            @Override
            public boolean take(Found found, int consequence) {
                MatchKey key = MatchKey.of(found, consequence, memory);
                if (!rule.supports.isEmpty()) {
                    holding.add(key);
                }
                Spent spent = spentWith(found).get(key);
                if (spent != null && spent.rest >= rule.rests && !hasChanged(found, spent)) {
                    spent.rest = rule.rests + 1;
                } else if (heldBack(found).isEmpty()) {
                    rule(
                            rule,
                            " did not fire, though its conditions held",
                            on(found.facts().stream().map(held -> held.fact)));
                }
                return ruling != null;
            }
        });
        rule.rests++;
        checkSupports(rule, holding);
    }

    private void checkSupports(Standing rule, Set<MatchKey> holding) {
        rule.supports.values().removeIf(all -> all.stream().noneMatch(support -> support.link.stillHolds()));
        rule.supports.values().stream()
                .flatMap(List::stream)
                .filter(support -> ruling == null
                        && support.link.stillHolds()
                        && support.keys.stream().noneMatch(holding::contains))
                .findFirst()
                .ifPresent(lost -> rule(
                        rule, " no longer supports a fact that was kept", ": " + FactWriter.brief(lost.link.fact())));
    }

    private Map<MatchKey, Spent> spentWith(Found match) {
        return match.facts().stream()
                .max(Comparator.comparingLong(held -> held.since))
                .map(held -> held.spent)
                .orElse(withoutFacts);
    }

    /** Returns whether a total is new, or a field that the match reads. */
    private boolean hasChanged(Found match, Spent spent) {
        for (Found step : match.steps()) {
            if (step.held() != null && step.need() instanceof Need.Stored pattern) {
                for (Map.Entry<String, Long> change : step.held().changedAt.entrySet()) {
                    if (change.getValue() >= spent.firedAt
                            && pattern.shape().fields().contains(change.getKey())) {
                        return true;
                    }
                }
            }
        }
        return !spent.totals.equals(MatchKey.totalsOf(match, memory));
    }

    /** Says what may rightly have kept a match from firing, in a group that had its turn. It errs on the side of the engine. */
    public Optional<String> heldBack(Found match) {
        Standing rule = Objects.requireNonNull(standings.get(match.frame().logic.rule()));
        Logic.Turns turns = rule.logic.turns();
        Supplier<Stream<Rule>> changers = () -> Stream.concat(
                match.facts().stream().flatMap(held -> held.touchedBy.stream()),
                rule.behind.stream().flatMap(shelf -> shelf.changedBy.stream()));
        if (!turns.alwaysEnabled()) {
            return Optional.of("it is not enabled");
        }
        if (!turns.isInForceAt(run.asOf)) {
            return Optional.of("it is in force only" + (turns.effective() == null ? "" : " after " + turns.effective())
                    + (turns.effective() == null || turns.expires() == null ? "" : " and")
                    + (turns.expires() == null ? "" : " before " + turns.expires()) + ", and the decision is as of "
                    + run.asOf);
        }
        if (turns.noLoop() && changers.get().anyMatch(rule.logic.rule()::equals)) {
            return Optional.of("it is no-loop, and made that match itself");
        }
        if (turns.lockOnActive() && changers.get().findAny().isPresent()) {
            return Optional.of("it is lock-on-active, and the match came about while the rules ran");
        }
        long newest = match.facts().stream().mapToLong(held -> held.since).max().orElse(0);
        return activationGroups.getOrDefault(turns.activationGroup(), -1L) >= newest
                ? Optional.of("another match in its activation-group "
                        + Words.quote(String.valueOf(turns.activationGroup())) + " fired first")
                : Optional.empty();
    }

    private void rule(Standing rule, String cause, String facts) {
        Optional<String> doubt = Optional.ofNullable(unseenChange)
                .or(run.changedUnseen)
                .map(type -> "a fact of the type " + type + " was changed unseen")
                .or(run.unrepeatable)
                .or(() -> Doubts.about(rule.used, rules, run.semantics, modified, finder));
        String subject = rule.logic.rule().ref().describe() + cause;
        ruling = doubt.map(why -> new Ruling(false, "to the referee " + subject + ", but " + why, ""))
                .orElseGet(() -> new Ruling(true, subject, facts));
    }

    /** The referee tests what the engine need never have come to. */
    private void attempt(@Nullable Standing rule, Runnable check) {
        try {
            check.run();
        } catch (LimitException e) {
            throw e;
        } catch (RuntimeException | StackOverflowError e) {
            if (ruling == null) {
                ruling = new Ruling(
                        false,
                        "a condition"
                                + (rule == null
                                        ? ""
                                        : " of " + rule.logic.rule().ref().describe()) + " threw for the referee",
                        ": " + Words.shorten(ExceptionUtils.getRootCauseMessage(e), 200));
            }
        }
    }

    private static String on(Stream<Object> facts) {
        List<String> named = facts.limit(8).map(FactWriter::brief).toList();
        return named.isEmpty() ? "" : ", on " + Words.and(named);
    }

    private static String wordsFor(@Nullable Object value) {
        return value instanceof Collection<?> items
                ? "a list of " + items.size()
                : value instanceof Number || value == null ? String.valueOf(value) : FactWriter.brief(value);
    }
}
