package dev.ponder.internal.store;

import dev.ponder.Ponder;
import dev.ponder.decision.Decision;
import dev.ponder.internal.model.RuleFile;
import dev.ponder.internal.text.Sha256;
import dev.ponder.log.Origin;
import dev.ponder.testing.Fixtures;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;

final class Submissions {
    private Submissions() {}

    static Submission of(Ponder ponder, Decision decision) {
        return Submission.of(
                decision,
                Fixtures.core(ponder).catalog().pack(decision.pack()).rules(),
                Set.of(),
                Origin.UNKNOWN,
                null);
    }

    /** For a decision of the shipped rules, with something else to give their text. */
    static Submission of(Decision decision, Supplier<List<RuleFile>> rules) {
        Submission usual = of(Fixtures.PONDER, decision);
        return new Submission(usual.labels(), usual.decision(), usual.salt(), usual.seal(), usual.terms(), rules, null);
    }

    /** Returns the hash that a forger would give a record with another decision. */
    static String hashWith(RecordHeader record, String decision) {
        return Sha256.of(String.join(
                "\n",
                "" + record.number(),
                record.id(),
                record.time(),
                record.previous(),
                record.labels().sealWith(record.salt(), Sha256.of(decision)),
                ""));
    }
}
