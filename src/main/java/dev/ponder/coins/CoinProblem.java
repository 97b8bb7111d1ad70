package dev.ponder.coins;

import static dev.ponder.internal.text.Words.count;
import static dev.ponder.internal.text.Words.quote;

import com.fasterxml.jackson.databind.JsonNode;
import dev.ponder.error.BadInputException;
import dev.ponder.error.LimitException;
import dev.ponder.internal.json.Json;
import dev.ponder.internal.limits.SizeLimit;
import dev.ponder.internal.packs.coins.CoinLimits;
import dev.ponder.internal.packs.coins.NameList;
import dev.ponder.internal.text.TypedText;
import dev.ponder.internal.text.Words;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Some coins, exactly one of them false, and the weighings made so far. Immutable, and valid once built. */
public final class CoinProblem {
    /** The coins of a problem that names none. */
    public static final List<String> A_TO_L = List.of("A", "B", "C", "D", "E", "F", "G", "H", "I", "J", "K", "L");

    private final List<String> coins;
    private final Fake fake;
    private final List<Weighing> weighings;
    private final List<JsonNode> facts;
    private final List<Voiding> voidings;
    private final @Nullable String by;

    private CoinProblem(Builder builder) {
        this.coins = builder.coins;
        this.fake = builder.fake;
        this.weighings = List.copyOf(builder.weighings);
        this.facts = List.copyOf(builder.facts);
        this.voidings = builder.voidings.isEmpty() ? List.of() : List.copyOf(builder.voidings);
        this.by = builder.by;
    }

    public static Builder builder() {
        return new Builder();
    }

    /** Returns a builder that goes on from this problem, as with one more weighing. */
    public Builder toBuilder() {
        Builder builder = new Builder();
        builder.coins = coins;
        builder.named = true;
        builder.fake = fake;
        builder.weighings.addAll(weighings);
        builder.facts.addAll(facts);
        builder.voidings.addAll(voidings);
        builder.by = by;
        builder.labels = weighings.stream().map(Weighing::label).collect(Collectors.toCollection(HashSet::new));
        return builder;
    }

    public List<String> coins() {
        return coins;
    }

    public Fake fake() {
        return fake;
    }

    public List<Weighing> weighings() {
        return weighings;
    }

    /** Returns its facts of the types that rules declare, as JSON. */
    public List<JsonNode> facts() {
        return facts;
    }

    public List<Voiding> voidings() {
        return voidings;
    }

    /** Returns the note that names its lot, if it is one lot of several. */
    public Optional<String> by() {
        return Optional.ofNullable(by);
    }

    /**
     * Collects a problem: first its coins, and then its weighings. Left alone, it has the coins A to L and a false coin
     * of either weight. Its methods throw {@link BadInputException} for what cannot exist, and {@link LimitException}
     * for what is too large.
     */
    public static final class Builder {
        private static final List<String> DEFAULT_COINS = new NameList(A_TO_L);

        private List<String> coins = DEFAULT_COINS;
        private boolean named;
        private Fake fake = Fake.EITHER;
        private final List<Weighing> weighings = new ArrayList<>();
        private final List<JsonNode> facts = new ArrayList<>();

        private final Set<Voiding> voidings = new LinkedHashSet<>();
        private @Nullable String by;
        private @Nullable Set<String> labels;

        private Builder() {}

        public Builder coins(String... names) {
            return coins(List.of(names));
        }

        /**
         * Names the coins.
         *
         * @throws IllegalStateException if there are weighings already
         */
        public Builder coins(List<String> names) {
            if (!weighings.isEmpty()) {
                throw new IllegalStateException("name the coins before the first weighing");
            }
            CoinLimits.COINS.check(names.size());
            if (names.isEmpty()) {
                throw new BadInputException("there are no coins; expected at least one", "/coins");
            }
            Set<String> seen = new HashSet<>();
            for (String coin : names) {
                String pointer = "/coins/" + seen.size();
                SizeLimit.NAME.check(coin.codePointCount(0, coin.length()));
                TypedText.checkName(coin, "coin", pointer);
                if (!seen.add(coin)) {
                    throw new BadInputException(
                            "the coin " + quote(coin) + " is listed twice; expected each name once", pointer);
                }
            }
            this.coins = new NameList(names);
            this.named = true;
            return this;
        }

        public Builder fake(Fake known) {
            this.fake = Objects.requireNonNull(known, "fake");
            return this;
        }

        /** Adds the next weighing. Its pans must hold equally many coins, at least one, and no coin twice. */
        public Builder weighing(List<String> left, List<String> right, Result result) {
            return weighing(left, right, result, null, Map.of());
        }

        /** The same, with what the lab calls it, if anything, and whatever else it recorded. */
        public Builder weighing(
                List<String> left, List<String> right, Result result, @Nullable String id, Map<String, String> notes) {
            int number = weighings.size() + 1;
            CoinLimits.checkWeighings(coins.size(), number);
            BitSet seen = new BitSet();
            NameList leftPan = pan(left, seen, id);
            NameList rightPan = pan(right, seen, id);
            if (left.size() != right.size() || left.isEmpty()) {
                throw error(
                        id,
                        "has " + count(left.size(), "coin") + " on the left and " + Words.number(right.size())
                                + " on the right; expected equally many on each pan, and at least one");
            }
            Weighing next = new Weighing(number, leftPan, rightPan, result, id, notes);
            if (next.notes().size() < notes.size()) {
                throw error(id, "has two notes whose names differ only in letter case; expected each name once");
            }
            checkLabel(next);
            weighings.add(next);
            return this;
        }

        /** Numbers alone cannot clash, so labels are kept only once there is an id. */
        private void checkLabel(Weighing next) {
            String id = next.id();
            if (id != null) {
                SizeLimit.NAME.check(id.codePointCount(0, id.length()));
                TypedText.checkName(id, "weighing", "/weighings/" + weighings.size() + "/id");
            }
            if (labels == null && id != null) {
                labels = weighings.stream().map(Weighing::label).collect(Collectors.toCollection(HashSet::new));
            }
            if (labels != null && !labels.add(next.label())) {
                throw error(
                        null,
                        "would be called " + quote(next.label()) + ", as an earlier one is; expected an id of its own");
            }
        }

        /** Has each weighing set aside if this note of its has this text, in any letter case. */
        public Builder voidIf(String note, String text) {
            voidings.add(new Voiding(note, text));
            return this;
        }

        /** Says that the problem is one lot of several, and that this note names it. Answers are headed with that name. */
        public Builder by(String note) {
            this.by = Objects.requireNonNull(note, "note");
            return this;
        }

        private NameList pan(List<String> names, BitSet seen, @Nullable String id) {
            int[] places = new int[names.size()];
            int next = 0;
            for (String coin : names) {
                places[next++] = place(coin, seen, id);
            }
            return NameList.of(coins).at(places);
        }

        private int place(String coin, BitSet seen, @Nullable String id) {
            int place = coins.indexOf(coin);
            if (place < 0) {
                throw error(
                        id,
                        "has the unknown coin " + quote(coin) + "; expected one of "
                                + (named ? Words.choices(coins) : "A to L, unless \"coins\" lists others"));
            }
            if (seen.get(place)) {
                throw error(id, "has the coin " + quote(coin) + " twice; expected each coin at most once");
            }
            seen.set(place);
            return place;
        }

        private BadInputException error(@Nullable String id, String predicate) {
            return new BadInputException(
                    "weighing " + (id == null ? weighings.size() + 1 : Words.shorten(id)) + " " + predicate,
                    "/weighings/" + weighings.size());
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

        public CoinProblem build() {
            String note = by;
            if (note != null
                    && weighings.stream()
                                    .map(each -> each.notes().get(note))
                                    .filter(Objects::nonNull)
                                    .map(lot -> lot.toLowerCase(Locale.ROOT))
                                    .distinct()
                                    .count()
                            != 1) {
                throw new BadInputException(
                        "the note " + quote(note)
                                + " does not name one lot; expected it on some weighing, and the same on all that have it",
                        "/by");
            }
            return new CoinProblem(this);
        }
    }
}
