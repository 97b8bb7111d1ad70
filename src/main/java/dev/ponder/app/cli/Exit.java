package dev.ponder.app.cli;

import dev.ponder.error.LimitException;
import dev.ponder.error.PonderException;
import java.util.Set;

/** The exit codes. */
final class Exit {
    static final int OK = 0;
    static final int CHECK_FAILED = 1;
    static final int BAD_INPUT_OR_RULES = 2;
    static final int LIMIT = 3;
    static final int ONLY_TRACED = 4;

    private Exit() {}

    static int of(PonderException e) {
        return e instanceof LimitException ? LIMIT : BAD_INPUT_OR_RULES;
    }

    /** Returns the gravest of some exit codes, which is the lowest above zero. */
    static int gravest(Set<Integer> exits) {
        return exits.stream().filter(exit -> exit != OK).min(Integer::compare).orElse(OK);
    }
}
