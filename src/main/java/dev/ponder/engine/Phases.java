package dev.ponder.engine;

import java.util.List;
import org.drools.core.rule.consequence.InternalMatch;
import org.kie.api.event.rule.AfterMatchFiredEvent;
import org.kie.api.event.rule.DefaultAgendaEventListener;
import org.kie.api.runtime.rule.Agenda;

/**
 * The three groups on the focus stack. A group gets its turn only when those above it have come to rest, whatever the
 * salience of their rules.
 *
 * <p>The shipped rules hand the focus back when they bring on more work. As a listener, this does the same for a user's
 * rule in a later group, so that what follows from its conclusion is never left until after the verdict.
 */
final class Phases extends DefaultAgendaEventListener {
    private static final List<String> FROM_THE_BOTTOM = List.of("verdict", "next", "MAIN");

    private final Rulebook rulebook;

    Phases(Rulebook rulebook) {
        this.rulebook = rulebook;
    }

    static void begin(Agenda agenda) {
        focus(FROM_THE_BOTTOM, agenda);
    }

    @Override
    public void afterMatchFired(AfterMatchFiredEvent event) {
        InternalMatch match = (InternalMatch) event.getMatch();
        int phase = FROM_THE_BOTTOM.indexOf(match.getRule().getAgendaGroup());
        if (phase >= 0 && !rulebook.branchOf(match.getTerminalNode()).rule().bookkeeping()) {
            focus(
                    FROM_THE_BOTTOM.subList(phase + 1, FROM_THE_BOTTOM.size()),
                    event.getKieRuntime().getAgenda());
        }
    }

    private static void focus(List<String> groups, Agenda agenda) {
        groups.forEach(group -> agenda.getAgendaGroup(group).setFocus());
    }
}
