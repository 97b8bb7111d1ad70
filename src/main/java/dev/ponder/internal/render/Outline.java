package dev.ponder.internal.render;

import dev.ponder.explain.Explanation;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** An explanation's steps in their groups, with the links between the groups. */
final class Outline {
    final List<StepGroup> groups;
    private final Map<Integer, Integer> positionOfStep = new HashMap<>();

    Outline(Explanation explanation) {
        this.groups = StepGroup.of(explanation.steps(), explanation.decision());
        for (int position = 0; position < groups.size(); position++) {
            for (var step : groups.get(position).steps()) {
                positionOfStep.put(step.id(), position);
            }
        }
    }

    /** Returns the groups that hold the premises of any step of this one. */
    List<StepGroup> premises(StepGroup group) {
        return group.steps().stream()
                .flatMap(step -> step.from().stream())
                .map(positionOfStep::get)
                .filter(Objects::nonNull)
                .distinct()
                .sorted()
                .map(groups::get)
                .toList();
    }
}
