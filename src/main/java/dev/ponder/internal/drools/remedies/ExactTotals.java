package dev.ponder.internal.drools.remedies;

import dev.ponder.internal.model.Semantics;
import dev.ponder.internal.numbers.Arithmetic;
import dev.ponder.internal.numbers.Numbers;
import java.io.IOException;
import java.io.NotSerializableException;
import java.io.ObjectInput;
import java.io.ObjectOutput;
import java.io.Serializable;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.HashMap;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.Supplier;
import org.drools.core.base.accumulators.AbstractAccumulateFunction;
import org.drools.core.base.accumulators.CollectSetAccumulateFunction;
import org.drools.model.AccumulatePattern;
import org.drools.model.functions.accumulate.AccumulateFunction;
import org.jspecify.annotations.Nullable;

/**
 * Drools' sums wrap round, or depend on the order of their doubles, and it rounds the average of 2 and 3 to 2. Its {@code min} and
 * {@code max} cannot take a value back, and go stale. This puts functions in their place that have the same types.
 */
final class ExactTotals {
    private ExactTotals() {}

    static void mend(AccumulatePattern<?> total, String rule, Semantics semantics) {
        AccumulateFunction[] functions = total.getAccumulateFunctions();
        for (int i = 0; i < functions.length; i++) {
            AccumulateFunction old = functions[i];
            Supplier<?> ours = replacementOf(old, rule, semantics.closesTraps());
            if (ours != null) {
                functions[i] = new AccumulateFunction(old.getSource(), ours)
                        .with(old.getExternalVars())
                        .as(old.getResult());
            }
        }
    }

    private static @Nullable Supplier<?> replacementOf(AccumulateFunction old, String rule, boolean closesTraps) {
        if (!(old.createFunctionObject() instanceof AbstractAccumulateFunction<?> theirs)) {
            return null;
        }
        if (theirs instanceof CollectSetAccumulateFunction) {
            return closesTraps && old.getSource().getType() == BigDecimal.class ? DecimalKeys.DecimalSet::new : null;
        }
        Supplier<Tally> ours = tallyFor(theirs.getClass().getSimpleName(), theirs.getResultType(), rule, closesTraps);
        return ours == null ? null : () -> new Total(ours, theirs);
    }

    private static @Nullable Supplier<Tally> tallyFor(
            String function, Class<?> type, String rule, boolean closesTraps) {
        if (function.matches(".*(Sum|Average)AccumulateFunction")) {
            // Drools means doubles to add as Java's do, and the average of no BigDecimals to be 0.
            return type == Double.class && !closesTraps
                    ? null
                    : () -> new Sum(function.contains("Average"), type, rule, closesTraps ? null : BigDecimal.ZERO);
        }
        return function.matches(".*(Min|Max)AccumulateFunction") ? () -> new Extreme(function.contains("Min")) : null;
    }

    private interface Tally {
        /** Takes a value in once, or with -1 takes it back. */
        void add(Object value, int times);

        @Nullable
        Object result();
    }

    private static final class Sum implements Tally {
        private final boolean average;
        private final Class<?> type;
        private final String rule;
        private final @Nullable BigDecimal averageOfNothing;
        private final Map<Double, Integer> notFinite = new HashMap<>(2);
        private BigDecimal sum = BigDecimal.ZERO;
        private long count;

        Sum(boolean average, Class<?> type, String rule, @Nullable BigDecimal averageOfNothing) {
            this.averageOfNothing = averageOfNothing;
            this.average = average;
            this.type = type;
            this.rule = rule;
        }

        @Override
        public void add(Object value, int times) {
            count += times;
            if (Numbers.isFinite(value)) {
                sum = times > 0 ? sum.add(Numbers.decimal(value)) : sum.subtract(Numbers.decimal(value));
            } else {
                count(notFinite, ((Number) value).doubleValue(), times);
            }
        }

        @Override
        public @Nullable Object result() {
            if (average && count == 0) {
                return averageOfNothing;
            }
            BigDecimal result = average ? Arithmetic.quotient(sum, BigDecimal.valueOf(count)) : sum;
            if (type == Double.class) {
                return notFinite.keySet().stream().reduce(result.doubleValue(), Double::sum);
            }
            if (type == BigDecimal.class) {
                return result;
            }
            BigInteger whole = result.toBigInteger();
            if (type == BigInteger.class) {
                return whole;
            }
            boolean narrow = type == Integer.class;
            if (whole.bitLength() >= (narrow ? Integer.SIZE : Long.SIZE)) {
                // The quotes are how Drools, too, says whose condition threw.
                throw new ArithmeticException("the sum in \"" + rule + "\" is " + whole + ", which does not fit "
                        + (narrow
                                ? "an int; expected a field of the type long, and in a product that one first"
                                : "a long; expected a field of the type BigDecimal"));
            }
            return narrow ? (Object) whole.intValue() : (Object) whole.longValue();
        }
    }

    private static final class Extreme implements Tally {
        private final NavigableMap<Object, Integer> values =
                new TreeMap<>((one, other) -> Numbers.less(one, other) ? -1 : Numbers.less(other, one) ? 1 : 0);
        private final boolean least;

        Extreme(boolean least) {
            this.least = least;
        }

        @Override
        public void add(Object value, int times) {
            count(values, value, times);
        }

        @Override
        public @Nullable Object result() {
            return values.isEmpty() ? null : least ? values.firstKey() : values.lastKey();
        }
    }

    private static <T> void count(Map<T, Integer> counts, T value, int times) {
        counts.merge(value, times, (had, more) -> had + more == 0 ? null : had + more);
    }

    /** Drools wants these to be serializable, though no session of ours is ever written out. */
    @SuppressWarnings("serial")
    private static final class Context implements Serializable {
        Tally tally;

        Context(Tally tally) {
            this.tally = tally;
        }
    }

    @SuppressWarnings({"serial", "ExternalizableWithoutPublicConstructor"})
    private static final class Total extends AbstractAccumulateFunction<Context> {
        private final Supplier<Tally> empty;
        private final AbstractAccumulateFunction<?> replaced;

        Total(Supplier<Tally> empty, AbstractAccumulateFunction<?> replaced) {
            this.empty = empty;
            this.replaced = replaced;
        }

        @Override
        public Context createContext() {
            return new Context(empty.get());
        }

        @Override
        public void init(Context context) {
            context.tally = empty.get();
        }

        @Override
        public void accumulate(Context context, @Nullable Object value) {
            if (value != null) {
                context.tally.add(value, 1);
            }
        }

        @Override
        public void reverse(Context context, Object value) {
            context.tally.add(value, -1);
        }

        @Override
        public @Nullable Object getResult(Context context) {
            return context.tally.result();
        }

        @Override
        public boolean supportsReverse() {
            return true;
        }

        @Override
        public Class<?> getResultType() {
            return replaced.getResultType();
        }

        /** Drools shares a node between totals whose functions are equal, and the order of a rule's matches goes by what it shares. */
        @Override
        public boolean equals(Object other) {
            return other instanceof Total that && replaced.equals(that.replaced);
        }

        @Override
        public int hashCode() {
            return replaced.hashCode();
        }

        @Override
        public void writeExternal(ObjectOutput out) throws IOException {
            throw new NotSerializableException();
        }

        @Override
        public void readExternal(ObjectInput in) throws IOException {
            throw new NotSerializableException();
        }
    }
}
