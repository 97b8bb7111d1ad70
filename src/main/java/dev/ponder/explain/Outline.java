package dev.ponder.explain;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** An explanation's steps in their groups, with the links between the groups. */
final class Outline {
    private final List<Group> groups;
    private final Map<Integer, Integer> positionOfStep = new HashMap<>();

    Outline(Explanation explanation) {
        this.groups = Group.of(explanation.steps(), explanation.decision());
        for (int position = 0; position < groups.size(); position++) {
            for (var step : groups.get(position).steps()) {
                positionOfStep.put(step.id(), position);
            }
        }
    }

    List<Group> groups() {
        return groups;
    }

    /** Returns the groups that hold the premises of any step of this one. */
    List<Group> premises(Group group) {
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
