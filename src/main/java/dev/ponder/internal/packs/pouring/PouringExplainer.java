package dev.ponder.internal.packs.pouring;

import static dev.ponder.internal.text.Words.count;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.ponder.decision.Decision;
import dev.ponder.decision.Step;
import dev.ponder.error.BadInputException;
import dev.ponder.error.PonderException;
import dev.ponder.error.RuleFailureException;
import dev.ponder.explain.Explanation;
import dev.ponder.internal.inquiry.Inquiry;
import dev.ponder.internal.json.Json;
import dev.ponder.internal.pack.Explainer;
import dev.ponder.internal.pack.Rerun;
import dev.ponder.internal.render.Markup;
import dev.ponder.internal.search.Search;
import dev.ponder.internal.text.TypedText;
import dev.ponder.internal.text.Words;
import dev.ponder.pouring.Vessel;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.LongStream;

/** Tells a pouring decision. A question is about amounts: {@code 4,4,0}. */
final class PouringExplainer extends Explainer {
    private static final String GOAL_RULE = "The wanted amounts meet a target";

    private final List<Vessel> vessels;

    PouringExplainer(Decision decision) {
        super(decision);
        this.vessels = PouringJson.readVessels(decision.problem());
    }

    @Override
    public String headline() {
        JsonNode answer = decision.answer();
        String volume =
                ", with the least volume: " + Words.number(answer.path("volume").asLong());
        return decision.status().equals("explored")
                ? count(answer.path("states").asLong(), "state") + " can be reached, the start included."
                : Search.headline(decision, isByVolume() ? volume : "");
    }

    private boolean isByVolume() {
        return decision.problem().path("minimize").asText().equals("volume");
    }

    @Override
    protected List<String> lead() {
        List<String> lead = new ArrayList<>(super.lead());
        decision.answer()
                .path("measurable")
                .forEachEntry((vessel, amounts) -> lead.add(vessel + " can measure "
                        + Words.runs(amounts.valueStream().map(JsonNode::asText).toList())
                                .replace(" ", ", ") + "."));
        return lead;
    }

    @Override
    public Markup draw(List<Step> steps) {
        JsonNode start = Json.array().addAll(decision.problem().path("vessels").findValues("amount"));
        return new VesselPictures(vessels).draw(PouringJson.readAmounts(start), steps);
    }

    private List<Long> amountsIn(String subject) {
        long[] amounts = TypedText.wholeNumbers(subject, "an amount in the question");
        if (amounts.length != vessels.size()) {
            throw new BadInputException("the question has " + count(amounts.length, "amount") + "; expected "
                    + vessels.size() + ", one for each vessel");
        }
        return LongStream.of(amounts).boxed().toList();
    }

    private static String words(List<Long> amounts) {
        return amounts.stream().map(String::valueOf).collect(Collectors.joining(","));
    }

    private static boolean has(Step step, String type, String field, List<Long> amounts) {
        return step.type().equals(type)
                && amounts.equals(PouringJson.readAmounts(step.fact().path(field)));
    }

    @Override
    protected Explanation whyThing(String subject) {
        List<Long> amounts = amountsIn(subject);
        int moves = 0;
        for (Step step : decision.proof()) {
            moves += step.type().equals("Move") ? 1 : 0;
            if (has(step, "Start", "state", amounts)) {
                return behind(words(amounts) + " is the start.", List.of(step));
            }
            if (has(step, "Move", "after", amounts)) {
                return behind(
                        "The plan reaches " + words(amounts) + " after " + count(moves, "move") + ".", List.of(step));
            }
        }
        throw new BadInputException("no step of this proof reaches " + words(amounts) + "; expected "
                + (moves == 0 ? "the start" : "amounts on the plan")
                + " (--why-not tells whether others can be reached, and how)");
    }

    /** Puts the same problem to the same rules, with those amounts as its goal. */
    @Override
    protected Explanation whyNotThing(String subject, Rerun rerun) {
        List<Long> wanted = amountsIn(subject);
        for (Vessel vessel : vessels) {
            if (wanted.get(vessel.position()) > vessel.capacity()) {
                return behind(
                        words(wanted) + " cannot be reached: " + vessel + " can hold only " + vessel.capacity() + ".",
                        List.of());
            }
        }
        Inquiry rules = rerun.require(decision);
        if (decision.rules().off().contains(GOAL_RULE)) {
            throw new RuleFailureException(
                    "these rules cannot search for amounts: the rule \"" + GOAL_RULE + "\" is off");
        }
        ObjectNode problem = decision.problem().deepCopy();
        problem.putObject("goal")
                .putArray("amounts")
                .addAll(wanted.stream().map(Json::number).toList());
        Decision search;
        try {
            search = rules.decide(problem);
        } catch (PonderException e) {
            throw e.at("the search for " + words(wanted));
        }
        return new Explanation(search, List.of(words(wanted) + outcome(search, wanted)), search.proof());
    }

    private String outcome(Decision search, List<Long> wanted) {
        if (search.status().equals("impossible")) {
            return " cannot be reached. " + search.answer().path("reason").asText();
        }
        if (search.proof().stream().noneMatch(step -> has(step, "Goal", "state", wanted))) {
            throw new RuleFailureException("these rules cannot search for " + words(wanted)
                    + ": a custom goal rule ends the search elsewhere");
        }
        long moves = search.answer().path("length").asLong();
        return moves == 0
                ? " is the start."
                : isByVolume()
                        ? " can be reached: the least volume for it is "
                                + search.answer().path("volume").asText() + ", in " + count(moves, "move") + "."
                        : " can be reached: it is " + count(moves, "move") + " from the start.";
    }
}
