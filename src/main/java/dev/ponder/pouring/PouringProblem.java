package dev.ponder.pouring;

import static dev.ponder.internal.text.Words.count;
import static dev.ponder.internal.text.Words.quote;

import com.fasterxml.jackson.databind.JsonNode;
import dev.ponder.error.BadInputException;
import dev.ponder.error.LimitException;
import dev.ponder.internal.json.Json;
import dev.ponder.internal.limits.SizeLimit;
import dev.ponder.internal.packs.pouring.PouringLimits;
import dev.ponder.internal.text.Spelling;
import dev.ponder.internal.text.TypedText;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Vessels without marks, what they hold, and a goal. Immutable, and valid once built. */
public final class PouringProblem {
    private final List<Vessel> vessels;
    private final Amounts start;
    private final boolean tap;
    private final boolean drain;
    private final Wanted goal;
    private final boolean leastVolume;
    private final List<JsonNode> facts;

    private PouringProblem(Builder builder) {
        this.vessels = List.copyOf(builder.vessels);
        this.start = Amounts.from(builder.start);
        this.tap = builder.tap;
        this.drain = builder.drain;
        this.goal = builder.goal.get();
        this.leastVolume = builder.leastVolume;
        this.facts = List.copyOf(builder.facts);
    }

    public static Builder builder() {
        return new Builder();
    }

    public List<Vessel> vessels() {
        return vessels;
    }

    public Amounts start() {
        return start;
    }

    public boolean tap() {
        return tap;
    }

    public boolean drain() {
        return drain;
    }

    public Wanted goal() {
        return goal;
    }

    /** Returns whether the best plan is the one that moves the least liquid, and not the one with the fewest moves. */
    public boolean leastVolume() {
        return leastVolume;
    }

    /** Returns its facts of the types that rules declare, as JSON. */
    public List<JsonNode> facts() {
        return facts;
    }

    /**
     * Collects a problem. Left alone, it has no tap or drain, and the goal is to split the total in two. Its methods
     * throw {@link BadInputException} for what cannot exist, and {@link LimitException} for what is too large.
     */
    public static final class Builder {
        private final List<Vessel> vessels = new ArrayList<>();
        private final List<Integer> start = new ArrayList<>();
        private final List<JsonNode> facts = new ArrayList<>();
        private boolean tap;
        private boolean drain;
        private boolean leastVolume;

        /** Made last, because it is checked against the vessels. */
        private Supplier<Wanted> goal = () -> checkedSplit(2);

        private Builder() {}

        /** Adds a vessel that is named A, B or C and so on by its position. */
        public Builder vessel(long capacity, long amount) {
            return vessel(Character.toString('A' + vessels.size()), capacity, amount);
        }

        /** Adds a vessel, with what it holds at the start. */
        public Builder vessel(String name, long capacity, long amount) {
            String pointer = "/vessels/" + vessels.size();
            PouringLimits.VESSELS.check(vessels.size() + 1L);
            PouringLimits.CAPACITY.check(capacity);
            SizeLimit.NAME.check(name.codePointCount(0, name.length()));
            TypedText.checkName(name, "vessel", pointer);
            if (names().contains(name)) {
                throw new BadInputException(
                        "two vessels are named " + quote(name) + "; expected each name once", pointer);
            }
            if (capacity < 0) {
                throw new BadInputException(
                        "the capacity of " + quote(name) + " is " + capacity + "; expected 0 or more", pointer);
            }
            Vessel vessel = new Vessel(vessels.size(), name, (int) capacity);
            start.add(fitting(amount, vessel, "starting", pointer));
            vessels.add(vessel);
            return this;
        }

        public Builder tap(boolean present) {
            this.tap = present;
            return this;
        }

        public Builder drain(boolean present) {
            this.drain = present;
            return this;
        }

        /** Asks for a plan that moves the least liquid and, of those, for one with the fewest moves. */
        public Builder leastVolume(boolean wanted) {
            this.leastVolume = wanted;
            return this;
        }

        /** Sets the goal: this many vessels each hold an equal part of the starting total, and the others are empty. */
        public Builder split(long parts) {
            goal = () -> checkedSplit(parts);
            return this;
        }

        /** Sets the goal: any vessel holds this amount. */
        public Builder measure(long amount) {
            goal = () -> checkedMeasure(amount, null);
            return this;
        }

        /** Sets the goal: the named vessel holds this amount. */
        public Builder measure(long amount, String vessel) {
            goal = () -> checkedMeasure(amount, vessel);
            return this;
        }

        /** Sets the goal: the vessels hold this amount between them. */
        public Builder total(long amount) {
            goal = () -> checkedTotal(amount);
            return this;
        }

        /** Sets the goal: the vessels hold exactly these amounts. */
        public Builder amounts(long... amounts) {
            long[] wanted = Arrays.copyOf(amounts, amounts.length);
            goal = () -> checkedTarget(wanted);
            return this;
        }

        /** Adds a fact of a type that the rules declare {@code @given}. */
        public Builder fact(String type, Map<String, ?> fields) {
            return fact(Json.fact(type, fields));
        }

        /** The same, for an object that has the fact's {@code type} and its fields. */
        public Builder fact(JsonNode fact) {
            facts.add(fact);
            return this;
        }

        public PouringProblem build() {
            if (vessels.isEmpty()) {
                throw new BadInputException("there are no vessels; expected at least one", "/vessels");
            }
            return new PouringProblem(this);
        }

        private Split checkedSplit(long parts) {
            if (parts < 1 || parts > vessels.size()) {
                throw new BadInputException(
                        "the goal is a split into " + count(parts, "part") + "; expected from 1 to " + vessels.size()
                                + ", the number of vessels",
                        "/goal/split");
            }
            return new Split((int) parts, Amounts.from(start).total());
        }

        private Measure checkedMeasure(long amount, @Nullable String vessel) {
            PouringLimits.MEASURE.check(amount);
            if (amount < 0) {
                throw new BadInputException(
                        "the goal is to measure " + amount + "; expected 0 or more", "/goal/measure");
            }
            if (vessel != null && !names().contains(vessel)) {
                throw new BadInputException(
                        "the goal names the unknown vessel " + quote(vessel) + "; " + Spelling.hint(vessel, names()),
                        "/goal/in");
            }
            return new Measure(amount, vessel);
        }

        private static TotalAmount checkedTotal(long amount) {
            PouringLimits.MEASURE.check(amount);
            if (amount < 0) {
                throw new BadInputException("the goal is a total of " + amount + "; expected 0 or more", "/goal/total");
            }
            return new TotalAmount(amount);
        }

        private Target checkedTarget(long[] amounts) {
            if (amounts.length != vessels.size()) {
                throw new BadInputException(
                        "the goal has " + count(amounts.length, "amount") + "; expected " + vessels.size()
                                + ", one for each vessel",
                        "/goal/amounts");
            }
            return new Target(Amounts.from(vessels.stream()
                    .map(vessel -> fitting(amounts[vessel.position()], vessel, "goal", "/goal/amounts"))
                    .toList()));
        }

        private static int fitting(long amount, Vessel vessel, String kind, String pointer) {
            if (amount < 0 || amount > vessel.capacity()) {
                throw new BadInputException(
                        "the " + kind + " amount of " + quote(vessel.name()) + " is "
                                + (amount == Long.MAX_VALUE ? "too large" : amount) + "; expected from 0 to "
                                + vessel.capacity() + ", its capacity",
                        pointer);
            }
            return (int) amount;
        }

        private List<String> names() {
            return vessels.stream().map(Vessel::name).toList();
        }
    }
}
