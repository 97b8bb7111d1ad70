package dev.ponder.internal.pack;

import dev.ponder.decision.Decision;
import dev.ponder.decision.Step;
import dev.ponder.error.BadInputException;
import dev.ponder.explain.Explanation;
import dev.ponder.internal.inquiry.Inquiry;
import dev.ponder.internal.render.Markup;
import dev.ponder.internal.render.ProofIndex;
import dev.ponder.internal.text.TypedText;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Tells one decision. It works from the recorded steps, so a decision still explains itself after its rules have changed. */
public abstract class Explainer {
    private static final Pattern STEP = Pattern.compile("(?i)\\s*step\\s*:\\s*(\\d+)\\s*");

    protected final Decision decision;

    protected Explainer(Decision decision) {
        this.decision = decision;
    }

    /** Returns the answer in a sentence. */
    public abstract String headline();

    /** Returns the answer, and what it advises or lists. */
    protected List<String> lead() {
        return List.of(headline());
    }

    /** Gives the steps that something rests on, which is not a step. */
    protected abstract Explanation whyThing(String subject);

    /** Says what rules something out, which is not a step. */
    protected abstract Explanation whyNotThing(String subject, Rerun rerun);

    /** Returns whether a subject is exactly the name of something in the problem, whatever else it looks like. */
    protected boolean isName(String subject) {
        return false;
    }

    /** Returns whether it answers why not about things other than the types that a user's rules declare. */
    protected boolean hasOwnQuestions() {
        return true;
    }

    /** Draws the problem, as far as some steps bear on it. */
    public Markup draw(List<Step> steps) {
        return Markup.NONE;
    }

    /** Returns whether the answer repeats what the verdict says. */
    public boolean answerFitsVerdict() {
        return decision.verdict().fact().path("length").equals(decision.answer().path("length"));
    }

    public final Explanation whole() {
        return new Explanation(decision, lead(), decision.proof());
    }

    /** Answers the question that is not null, or explains the whole decision if neither is asked. */
    public final Explanation asked(@Nullable String why, @Nullable String whyNot, Rerun rerun) {
        return why != null
                ? rerun.inquiry(decision)
                        .map(inquiry -> inquiry.withAbsences(why(why)))
                        .orElseGet(() -> why(why))
                : whyNot != null ? whyNot(whyNot, rerun) : whole();
    }

    public final Explanation why(String subject) {
        Long id = stepNumber(subject).orElse(null);
        if (id == null) {
            return whyThing(subject);
        }
        String missing = "there is no such step; expected step:1 to step:"
                + decision.verdict().id();
        return why(decision.proof().stream()
                .filter(step -> step.id() == id)
                .findFirst()
                .orElseThrow(() -> new BadInputException(missing)));
    }

    public final Explanation why(Step step) {
        return behind("Step " + step.id() + ": " + step.text(), List.of(step));
    }

    public final Explanation whyNot(String subject, Rerun rerun) {
        if (stepNumber(subject).isPresent()) {
            throw new BadInputException(
                    "a step of the proof has no why-not; expected something that the problem is about");
        }
        boolean ofRules = !isName(subject)
                && (Inquiry.isAboutRule(subject)
                        || (hasOwnQuestions()
                                && rerun.inquiry(decision)
                                        .filter(inquiry -> inquiry.isAboutOwnType(subject))
                                        .isPresent()));
        return ofRules ? rerun.require(decision).whyNot(subject) : whyNotThing(subject, rerun);
    }

    private Optional<Long> stepNumber(String subject) {
        Matcher step = STEP.matcher(TypedText.plain(subject));
        return step.matches() && !isName(subject)
                ? Optional.of(TypedText.wholeNumber(step.group(1), "the step"))
                : Optional.empty();
    }

    protected final Explanation behind(String lead, List<Step> conclusions) {
        return new Explanation(decision, List.of(lead), new ProofIndex(decision).behind(conclusions), true, null);
    }
}
