package dev.ponder.pouring;

import dev.ponder.engine.Fact;
import java.util.List;

/** Given: the problem's goal. */
public sealed interface Wanted extends Fact permits Split, Measure, Target, TotalAmount {
    /** Returns the amounts that must each be in some vessel when the goal is met. */
    List<Long> needs();
}
