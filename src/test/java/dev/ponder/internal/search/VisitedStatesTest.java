package dev.ponder.internal.search;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashSet;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;

class VisitedStatesTest {
    /** Only longs of 0 or more have a number. */
    private static final StateCode CODE = new StateCode() {
        @Override
        public long numberOf(Object state) {
            return Math.max(NO_NUMBER, (Long) state);
        }

        @Override
        public Object stateOf(long number) {
            return number;
        }
    };

    @Test
    void itAgreesWithAPlainSet() {
        Set<Object> visited = new VisitedStates(CODE);
        Set<Object> plain = new HashSet<>();
        Random random = new Random(3);
        for (int i = 0; i < 20_000; i++) {
            Long state = random.nextLong(-50, 2000) << (random.nextBoolean() ? 0 : 50);
            assertThat(visited.contains(state)).isEqualTo(plain.contains(state));
            assertThat(visited.add(state)).isEqualTo(plain.add(state));
        }
        assertThat(visited).hasSameSizeAs(plain).contains(0L);
        assertThat(new HashSet<>(visited)).isEqualTo(plain);
    }
}
