package dev.ponder.internal.referee;

import dev.ponder.internal.model.Need;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One way in which a rule's conditions hold so far.
 *
 * @param need the last thing found, after all those of the earlier way. Null at the start
 * @param held if that is a fact of the session
 */
public record Found(
        Frame frame,
        @Nullable Found earlier,
        @Nullable Need need,
        @Nullable Held held) {
    public static Found nothing(Frame frame) {
        return new Found(frame, null, null, null);
    }

    public Found and(Need next, Frame values, @Nullable Held fact) {
        return new Found(values, this, next, fact);
    }

    /** Returns each step of the way, first one first. */
    public List<Found> steps() {
        List<Found> steps = new ArrayList<>();
        for (Found step = this; step.earlier != null; step = step.earlier) {
            steps.add(step);
        }
        Collections.reverse(steps);
        return steps;
    }

    public List<Held> facts() {
        return steps().stream().map(Found::held).filter(Objects::nonNull).toList();
    }
}
