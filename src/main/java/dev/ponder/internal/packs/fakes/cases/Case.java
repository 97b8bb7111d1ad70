package dev.ponder.internal.packs.fakes.cases;

import dev.ponder.coins.Fake;
import dev.ponder.coins.Genuine;
import dev.ponder.coins.Weighing;
import dev.ponder.fakes.Fakes;
import dev.ponder.internal.text.Words;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A supposition: so many false coins are in each of some piles, every other coin is genuine, and some results are wrong. Each is
 * narrower than the one that it came from. A proof shows the five fields that have accessors of their own names.
 */
public final class Case implements Argument {
    /** The name of every case until there has been a split. */
    public static final String FIRST = "0";

    private final String name;
    private final Fake weight;
    private final List<Pile> piles;
    private final List<Integer> wrong;
    private final List<Integer> doubted;

    private final Roster roster;
    private final @Nullable Case parent;
    private final int serial;

    private Case(
            Roster roster,
            @Nullable Case parent,
            String name,
            Fake weight,
            List<Pile> piles,
            List<Integer> wrong,
            List<Integer> doubted) {
        this.roster = roster;
        this.parent = parent;
        this.name = name;
        this.weight = weight;
        this.piles = piles.stream()
                .filter(pile -> !pile.isSpent())
                .sorted(Comparator.comparingInt(
                        pile -> pile.coins().positions().findFirst().orElse(0)))
                .toList();
        this.wrong = wrong;
        this.doubted = doubted;
        this.serial = roster.nextCase();
    }

    /** Returns the first case, which supposes no more than the problem says. */
    public static Case of(Fakes problem) {
        Roster roster = new Roster(problem);
        Pile all = new Pile(
                roster.setOf(problem.names()).without(roster.setOf(problem.genuine())), problem.min(), problem.max());
        return new Case(roster, null, FIRST, problem.fake(), List.of(all), List.of(), List.of());
    }

    @Override
    public @Nullable Case about() {
        return parent;
    }

    /** Returns {@code 2.1} for the first case within the second. */
    public String name() {
        return name;
    }

    public Fake weight() {
        return weight;
    }

    public List<Pile> piles() {
        return piles;
    }

    /** Returns the numbers of the weighings that are wrong. */
    public List<Integer> wrong() {
        return wrong;
    }

    /** Returns the numbers of some weighings of which one is the last that is wrong, or none if any may be. */
    public List<Integer> doubted() {
        return doubted;
    }

    public int liesLeft() {
        return roster.problem.lies() - wrong.size();
    }

    /** Returns whether each pile has as many coins as are to be false in it. */
    public boolean isPossible() {
        return piles.stream().allMatch(pile -> pile.min() <= pile.max());
    }

    CoinSet suspects() {
        return piles.stream().map(Pile::coins).reduce(CoinSet::or).orElseGet(() -> roster.setOf(List.of()));
    }

    /** Returns the words that begin a sentence about it. */
    public String heading() {
        return name.equals(FIRST) ? "" : "Case " + name + ". ";
    }

    public String claim() {
        Claim claim = new Claim(Words::names);
        piles.forEach(pile -> claim.add(List.copyOf(pile.coins()), pile.min(), pile.max()));
        return claim.with(weight);
    }

    /** Returns the coins that it no longer suspects, as the subject of a sentence with its verb. */
    public String clearedAre() {
        List<String> cleared =
                parent == null ? List.of() : List.copyOf(parent.suspects().without(suspects()));
        return Words.names(cleared) + (cleared.size() == 1 ? " is" : " are");
    }

    Ways waysOn(Weighing weighing) {
        return new Ways(this, weighing, roster.pan(weighing.left()), roster.pan(weighing.right()));
    }

    /** Returns it with some coins genuine. */
    public Case clearing(CoinSet genuine) {
        List<Pile> rest = piles.stream()
                .map(pile -> new Pile(pile.coins().without(genuine), pile.min(), pile.max()))
                .toList();
        return new Case(roster, this, name, weight, rest, wrong, doubted);
    }

    /** The same, for the coins of some {@link Genuine} facts. */
    public Case clearingMarked(Collection<?> marks) {
        return clearing(
                roster.setOf(marks.stream().map(mark -> ((Genuine) mark).coin()).toList()));
    }

    /** Returns it with the false coins lying in just one way. */
    public Case narrowedTo(Way way) {
        return new Case(roster, this, name, way.weight(), way.piles(), wrong, doubted);
    }

    public Case withWrong(int number) {
        return new Case(roster, this, name, weight, piles, wrongAnd(number), List.of());
    }

    public Case doubting(int one, int other) {
        return new Case(roster, this, name, weight, piles, wrong, List.of(one, other));
    }

    /** Returns a case for each way in which a result is true, and then for each of some in which it is wrong. */
    public List<Case> splitBy(Reading reading, List<Way> lying) {
        List<Case> cases = new ArrayList<>();
        reading.fits()
                .forEach(way ->
                        cases.add(new Case(roster, this, nameAfter(cases), way.weight(), way.piles(), wrong, doubted)));
        lying.forEach(way -> cases.add(new Case(
                roster, this, nameAfter(cases), way.weight(), way.piles(), wrongAnd(reading.number()), List.of())));
        return cases;
    }

    /** Returns a case for each weight, and one for no false coin if there may be none. Then there is only one pile. */
    public List<Case> splitByWeight() {
        boolean perhapsNone = piles.stream().allMatch(pile -> pile.min() == 0);
        List<Pile> some = perhapsNone
                ? piles.stream()
                        .map(pile -> new Pile(pile.coins(), 1, pile.max()))
                        .toList()
                : piles;
        List<Case> cases = new ArrayList<>();
        List.of(Fake.LIGHT, Fake.HEAVY)
                .forEach(known -> cases.add(new Case(roster, this, nameAfter(cases), known, some, wrong, doubted)));
        if (perhapsNone) {
            cases.add(new Case(roster, this, nameAfter(cases), weight, List.of(), wrong, doubted));
        }
        return cases;
    }

    private String nameAfter(List<Case> earlier) {
        return (name.equals(FIRST) ? "" : name + ".") + (earlier.size() + 1);
    }

    private List<Integer> wrongAnd(int number) {
        return Stream.concat(wrong.stream(), Stream.of(number)).sorted().toList();
    }

    /** Returns the words that end its supposition, if that has a result wrong which the case before it had not. */
    public String andALie() {
        return parent != null && wrong.size() > parent.wrong.size() ? ", and that this result is wrong" : "";
    }

    @Override
    public Object asValue() {
        return name;
    }

    @Override
    public String toString() {
        return name.equals(FIRST) ? "the first case" : "case " + name;
    }

    @Override
    public boolean equals(Object other) {
        return this == other;
    }

    /** The order of the engine's tables, and so of tied matches, must not turn on addresses. */
    @Override
    public int hashCode() {
        return serial;
    }
}
