package dev.ponder.internal.packs.pouring;

import dev.ponder.internal.search.StateCode;
import dev.ponder.pouring.Amounts;
import dev.ponder.pouring.Vessel;
import java.util.List;

/** Writes amounts side by side in a {@code long}, each in as many bits as its vessel's capacity takes. */
final class AmountsCode implements StateCode {
    private static final int MOST_BITS = 62;

    private final int[] bits;

    private AmountsCode(int[] bits) {
        this.bits = bits;
    }

    static StateCode of(List<Vessel> vessels) {
        int[] bits = new int[vessels.size()];
        int all = 0;
        for (Vessel vessel : vessels) {
            bits[vessel.position()] = Integer.SIZE - Integer.numberOfLeadingZeros(vessel.capacity());
            all += bits[vessel.position()];
        }
        return all <= MOST_BITS ? new AmountsCode(bits) : NONE;
    }

    /** A user's rule can make a state of another type, or overfill a vessel by way of one of its own. */
    @Override
    public long numberOf(Object state) {
        if (!(state instanceof Amounts amounts)) {
            return NO_NUMBER;
        }
        long number = 0;
        for (int position = 0; position < bits.length; position++) {
            int amount = amounts.at(position);
            if (amount >>> bits[position] != 0) {
                return NO_NUMBER;
            }
            number = number << bits[position] | amount;
        }
        return number;
    }

    @Override
    public Object stateOf(long number) {
        int[] held = new int[bits.length];
        long rest = number;
        for (int position = bits.length - 1; position >= 0; position--) {
            held[position] = (int) (rest & ((1L << bits[position]) - 1));
            rest >>>= bits[position];
        }
        return Amounts.from(held);
    }
}
