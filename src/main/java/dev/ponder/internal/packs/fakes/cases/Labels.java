package dev.ponder.internal.packs.fakes.cases;

import dev.ponder.coins.Weighing;
import dev.ponder.engine.Fact;
import dev.ponder.internal.text.Words;
import java.util.Collection;
import java.util.Comparator;

/** Some weighings, as a sentence names them: {@code 2, 5 and 7}. */
public record Labels(String text) implements Fact {
    public static Labels of(Collection<?> weighings) {
        return new Labels(Words.and(weighings.stream()
                .map(Weighing.class::cast)
                .sorted(Comparator.comparingInt(Weighing::number))
                .map(Weighing::label)
                .toList()));
    }

    @Override
    public Object asValue() {
        return text;
    }

    @Override
    public String toString() {
        return text;
    }
}
