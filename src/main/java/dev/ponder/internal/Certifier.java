package dev.ponder.internal;

import com.fasterxml.jackson.databind.JsonNode;
import dev.ponder.check.Verification;
import dev.ponder.check.Verification.Status;
import dev.ponder.decision.Decision;
import dev.ponder.decision.RuleSetRef;
import dev.ponder.error.BadInputException;
import dev.ponder.error.LimitException;
import dev.ponder.error.RuleFailureException;
import dev.ponder.internal.check.Differences;
import dev.ponder.internal.check.EarlierProof;
import dev.ponder.internal.check.MachineWords;
import dev.ponder.internal.check.Rejection;
import dev.ponder.internal.drools.RuleCache;
import dev.ponder.internal.io.SavedDecisions;
import dev.ponder.internal.model.Rule;
import dev.ponder.internal.model.ShippedHashes;
import dev.ponder.internal.pack.Rerun;
import dev.ponder.internal.referee.Ruling;
import dev.ponder.internal.text.Words;
import dev.ponder.limits.Limits;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * Gives the word on a saved decision. Its pack's checker looks at the facts. Then its own rules decide its problem again, under the
 * referee if the checker could not vouch for them, and all that a reader is shown must be what they give.
 *
 * @param rules finds those with a decision's hash
 */
public record Certifier(Function<Decision, Optional<Reasoner>> rules, Limits limits) {
    private static final int LONGEST_MESSAGE = 2000;

    /** The rules that are compiled into this library, loaded when first needed. */
    private static final class Shipped {
        static final Reasoner RULES =
                Reasoner.of(List.of(), Certifier.class.getClassLoader(), RuleCache.BUILT_IN, Limits.DEFAULT);
    }

    public static Certifier of(Reasoner loaded) {
        return new Certifier(loaded::thatMade, loaded.options().limits());
    }

    /** It runs no rule of a user's. */
    public static Certifier ofShipped(Limits limits) {
        return new Certifier(
                decision -> Shipped.RULES.withLimits(limits, Long.MAX_VALUE).thatMade(decision), limits);
    }

    /** Throws if the JSON is no decision at all. One whose proof cannot even be read is rejected. */
    public Verification verify(JsonNode saved) {
        SavedDecisions.requireDecision(saved);
        Decision decision;
        try {
            decision = Decision.fromJson(saved);
        } catch (BadInputException e) {
            return word(Status.REJECTED, String.valueOf(e.getMessage()));
        }
        return verify(decision);
    }

    public Verification verify(Decision saved) {
        Verification facts = Verifier.check(() -> saved, limits).word();
        if (facts.status() == Status.REJECTED || facts.status() == Status.UNCHECKED) {
            return facts;
        }
        boolean vouched = facts.status() == Status.CERTIFIED;
        String sound = vouched
                ? facts.message()
                : "the proof of " + Words.count(saved.proof().size(), "step") + " is well formed";
        try {
            Reasoner reasoner = rules.apply(saved).orElse(null);
            if (reasoner == null) {
                return word(
                        Status.TRACED,
                        facts.message() + (vouched ? ", but its sentences cannot be checked: " : ", and ")
                                + "its rules were not given, or have changed; " + Rerun.OPTION
                                + Rerun.wanted(saved.rules()));
            }
            if (!Objects.equals(
                            reasoner.rules(saved.pack()).classes(),
                            saved.rules().classes())
                    && saved.rules().recorder() > 1) {
                return word(
                        Status.TRACED,
                        sound
                                + ", but its rules ran with other classes; expected --classes with those as they were then");
            }
            return doubt(saved, reasoner, vouched)
                    .map(doubt -> word(Status.TRACED, sound + ", but " + doubt))
                    .orElseGet(() -> vouched
                            ? facts
                            : word(
                                    Status.CERTIFIED,
                                    "the answer (" + saved.status() + ") and its "
                                            + Words.count(saved.proof().size(), "step")
                                            + " are what its rules give, and the referee agrees"));
        } catch (Rejection e) {
            return word(Status.REJECTED, String.valueOf(e.getMessage()));
        } catch (LimitException e) {
            return word(Status.UNCHECKED, String.valueOf(e.getMessage()));
        } catch (RuleFailureException e) {
            return word(Status.TRACED, sound + ", but the rules that were given do not run: " + e.withoutValues());
        }
    }

    private static Optional<String> doubt(Decision saved, Reasoner reasoner, boolean vouched) {
        LoadedPack pack = reasoner.catalog().pack(saved.pack());
        // Under an edited rules/ folder, ours count as custom too.
        boolean oursMoved = !pack.folders().get(0).isRelease()
                && !pack.folders().get(0).files().stream().allMatch(ShippedHashes::has);
        RuleSetRef now = pack.rules().ref();
        if (!oursMoved
                && !(saved.rules().custom().equals(now.custom())
                        && saved.rules().off().equals(now.off()))) {
            throw new Rejection(Differences.of("rules", saved.rules().toJson(), now.toJson())
                    .orElseThrow());
        }

        boolean earlier = saved.rules().recorder() < now.recorder();
        List<Ruling> rulings = new ArrayList<>();
        Decision fresh;
        try {
            fresh = (vouched ? reasoner : reasoner.inspecting(run -> run.onRuling(rulings::add)))
                    .decide(saved.pack(), saved.problem());
        } catch (BadInputException | RuleFailureException e) {
            if (earlier || pack.rules().unrepeatable().isPresent()) {
                return Optional.of("its rules give no decision now: " + e.getMessage());
            }
            throw new Rejection("its rules give no decision on its problem: " + e.getMessage());
        }
        rulings.stream().filter(Ruling::sure).findFirst().ifPresent(fault -> {
            throw new Rejection(Reasoner.ENGINE_IS_WRONG + fault.message());
        });
        if (saved.rules().recorder() > RuleSetRef.RECORDER) {
            Differences.ofAnswers(saved, fresh).ifPresent(difference -> {
                throw new Rejection(difference);
            });
            return Optional.of("a later release made it, whose steps this one cannot check");
        }
        try {
            return compare(saved, fresh, earlier, pack)
                    .or(() -> rulings.stream().map(Ruling::message).findFirst());
        } catch (Rejection difference) {
            Optional<String> cause = pack.rules()
                    .unrepeatable()
                    .or(() -> Optional.of("they write a Date in the machine's time zone")
                            .filter(any -> !now.isShipped() && MachineWords.differInZoneAlone(saved, fresh)))
                    .or(() -> pack.rules().machineCall().filter(any -> MachineWords.haveTheSameWords(saved, fresh)));
            if (cause.isEmpty()
                    && (now.isShipped()
                            || Differences.of(fresh, reasoner.decide(saved.pack(), saved.problem()))
                                    .isEmpty())) {
                throw difference;
            }
            return Optional.of("its rules are not repeatable: " + cause.orElse("two more runs differ from each other")
                    + ", and " + difference.getMessage());
        }
    }

    private static Optional<String> compare(Decision saved, Decision fresh, boolean earlier, LoadedPack pack) {
        if (earlier) {
            return new EarlierProof(saved, fresh)
                    .doubt(pack.source().rules().stream()
                            .collect(Collectors.toMap(Rule::ref, Rule::text, (one, other) -> one)));
        }
        Differences.of(saved, fresh).ifPresent(difference -> {
            throw new Rejection(difference);
        });
        return Optional.empty();
    }

    private static Verification word(Status status, String message) {
        return new Verification(status, Words.shorten(message, LONGEST_MESSAGE));
    }
}
