package dev.ponder.check;

import static dev.ponder.check.CheckerTest.assertWord;
import static dev.ponder.testing.Fixtures.PONDER;
import static dev.ponder.testing.Fixtures.SAMPLE;
import static dev.ponder.testing.Fixtures.coins;
import static dev.ponder.testing.Fixtures.json;
import static dev.ponder.testing.Fixtures.parse;
import static dev.ponder.testing.Fixtures.vessels;
import static dev.ponder.testing.Fixtures.withPouringRules;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.ponder.Ponder;
import dev.ponder.check.Verification.Status;
import dev.ponder.decision.Decision;
import dev.ponder.internal.json.Json;
import dev.ponder.pouring.PouringProblem;
import dev.ponder.testing.RandomProblems;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Every kind of alteration to a true decision is rejected. */
@Tag("slow")
class AlterationTest {
    private static final Checker CHECKER = new Checker();
    private static final List<ObjectNode> TRUE = new ArrayList<>();

    private final Random random = new Random(7);

    @BeforeAll
    static void decideMany() {
        Random random = new Random(608);
        for (int i = 0; i < 400; i++) {
            TRUE.add(saved(PONDER.decide(RandomProblems.coins(random)).decision()));
            TRUE.add(saved(PONDER.decide(RandomProblems.pouring(random)).decision()));
        }
    }

    private static ObjectNode saved(Decision decision) {
        return (ObjectNode) parse(decision.toJson());
    }

    /** The alteration returns false for a decision that it does not apply to. */
    private static void assertAllRejected(Predicate<ObjectNode> alteration) {
        int altered = 0;
        for (ObjectNode original : TRUE) {
            ObjectNode decision = original.deepCopy();
            if (alteration.test(decision) && !decision.equals(original)) {
                altered++;
                assertThat(CHECKER.verify(decision).status())
                        .as("%s%nfrom%n%s", decision, original)
                        .isEqualTo(Status.REJECTED);
            }
        }
        assertThat(altered).as("decisions altered").isGreaterThan(50);
    }

    @Test
    void anyOneValueOfTheAnswer() {
        for (int round = 0; round < 5; round++) {
            assertAllRejected(decision -> changeALeaf(decision.get("answer")));
        }
    }

    @Test
    void anyOneValueOfAStepsFact() {
        assertAllRejected(decision -> {
            JsonNode fact = pick(steps(decision, step -> true)).get("fact");
            // How often a shipped rule fired is reported, not claimed.
            return !fact.has("search") && changeALeaf(fact);
        });
    }

    @Test
    void aMark() {
        assertAllRejected(decision -> {
            if (!(decision.at("/answer/marks") instanceof ObjectNode marks)) {
                return false;
            }
            marks.put(
                    pick(marks.propertyStream().toList()).getKey(),
                    pick(List.of("genuine", "light", "heavy", "unknown")));
            return true;
        });
    }

    @Test
    void aCandidateDropped() {
        assertAllRejected(decision -> decision.at("/answer/candidates") instanceof ArrayNode candidates
                && !candidates.isEmpty()
                && candidates.remove(random.nextInt(candidates.size())) != null);
    }

    @Test
    void aWeighingInTheProblemOrInBothProblemAndProof() {
        for (boolean both : new boolean[] {false, true}) {
            assertAllRejected(decision -> {
                List<ObjectNode> cited =
                        steps(decision, step -> step.at("/fact/type").asText().equals("Weighing"));
                if (cited.isEmpty()) {
                    return false;
                }
                ObjectNode fact = (ObjectNode) pick(cited).get("fact");
                String other = fact.get("result").asText().equals("balanced") ? "left-heavy" : "balanced";
                ((ObjectNode) decision.at(
                                "/problem/weighings/" + (fact.get("number").asInt() - 1)))
                        .put("result", other);
                fact.put("result", both ? other : fact.get("result").asText());
                return true;
            });
        }
    }

    @Test
    void aStepDropped() {
        assertAllRejected(decision ->
                proof(decision).remove(random.nextInt(proof(decision).size())) != null);
    }

    @Test
    void aStepDroppedAndTheRestRenumbered() {
        assertAllRejected(decision -> {
            int id = pick(steps(decision, step -> true)).get("id").asInt();
            proof(decision).remove(id - 1);
            renumber(decision, other -> other == id ? null : Integer.valueOf(other > id ? other - 1 : other));
            return true;
        });
    }

    @Test
    void aStepInventedThatNothingCites() {
        assertAllRejected(
                decision -> invent(decision, pick(steps(decision, step -> true)).deepCopy(), false));
    }

    @Test
    void aFalseStepInventedThatTheVerdictCites() {
        assertAllRejected(decision -> {
            List<ObjectNode> genuine =
                    steps(decision, step -> step.at("/fact/type").asText().equals("GenuineCoins"));
            JsonNode suspect = decision.at("/answer/candidates/0/coin");
            if (genuine.isEmpty() || suspect.isMissingNode()) {
                return false;
            }
            ObjectNode step = pick(genuine).deepCopy();
            ((ObjectNode) step.get("fact")).putArray("coins").add(suspect);
            step.put("text", step.get("text").asText() + " " + suspect.asText());
            return invent(decision, step, true);
        });
    }

    @Test
    void aMoveInventedBesideThePlan() {
        assertAllRejected(decision -> {
            List<ObjectNode> moves =
                    steps(decision, step -> step.at("/fact/type").asText().equals("Move"));
            return !moves.isEmpty() && invent(decision, pick(moves).deepCopy(), true);
        });
    }

    @Test
    void premisesSwappedBetweenSteps() {
        for (int round = 0; round < 5; round++) {
            assertAllRejected(decision -> {
                List<ObjectNode> drawn = steps(decision, step -> step.has("rule"));
                ObjectNode one = pick(drawn);
                ObjectNode other = pick(drawn);
                one.set("from", other.replace("from", one.get("from")));
                return true;
            });
        }
    }

    @Test
    void anotherProblemsProof() {
        assertAllRejected(decision -> {
            decision.set("proof", pick(TRUE).get("proof"));
            return true;
        });
    }

    @Test
    void aProofThatCannotBeRead() {
        for (String broken : List.of("null", "[]", "'none'", "[{}]", "[{'id':1,'fact':{},'text':''}]")) {
            assertAllRejected(decision -> decision.set("proof", json(broken)) != null);
        }
    }

    @Test
    void anIllegalMoveThatIsConsistentEverywhere() {
        // Half of the bottle, poured by eye.
        String honest =
                PONDER.decide(vessels(4, 3).measure(3, "B").build()).decision().toJson();
        String forged = honest.replace("[1,3]", "[2,2]")
                .replace("\"measure\":3", "\"measure\":2")
                .replace("\"amount\":3", "\"amount\":2")
                .replace("\"cost\":3", "\"cost\":2")
                .replace("\"volume\":3", "\"volume\":2");
        assertWord(CHECKER.verify(forged), Status.REJECTED, "step 4", "not a legal move", "4,0 into 2,2");
    }

    /** A ban makes a sound proof of a longer plan, or of none. Hiding the ban passes that off as the shipped rules'. */
    @Test
    void aLegalButLongerPlanAndAFalseImpossible(@TempDir Path folder) {
        Ponder banning = withPouringRules(
                folder,
                "rule \"Ban\" when $move : Move( cost == 2 || cost == 5 ) then insert( new Ban( $move ) ); end");
        int longer = 0;
        int impossible = 0;
        for (int i = 0; i < 1_500; i++) {
            PouringProblem problem = RandomProblems.pouring(random);
            JsonNode best = PONDER.decide(problem).decision().answer().path("length");
            ObjectNode forged = saved(banning.decide(problem).decision());
            if (!forged.at("/answer/length").equals(best)) {
                ((ArrayNode) forged.at("/rules/custom")).removeAll();
                ((ObjectNode) proof(forged).get(proof(forged).size() - 1).at("/fact/search/fired")).remove("Ban");
                boolean solved = forged.at("/answer/length").isInt();
                assertWord(
                        CHECKER.verify(forged),
                        Status.REJECTED,
                        solved ? "not the shortest" : "not impossible",
                        "met in " + best + " move");
                longer += solved ? 1 : 0;
                impossible += solved ? 0 : 1;
            }
        }
        assertThat(List.of(longer, impossible)).allMatch(count -> count > 10);
    }

    @Test
    void aShortcutThatDoesNotApply() {
        String odd = PONDER.decide(vessels(7, 5, 3).build()).decision().toJson();
        String forged = odd.replaceAll("(\"(?:capacity|amount|total)\":)7", "$18");
        assertWord(CHECKER.verify(forged), Status.REJECTED, "not impossible", "7 moves");
    }

    @Test
    void aConflictWithAWeighingToSpare() {
        // Weighing 1 is made to clear A, though weighing 3 has to be there for B and clears A too.
        ObjectNode decision = saved(
                PONDER.decide(coins("coins: A-D\nA C even\nC D even\nA B even")).decision());
        assertThat(decision.at("/answer/conflict")).isEqualTo(json("[2,3]"));
        ObjectNode spare = (ObjectNode)
                json(
                        "{'id':4,'text':'.','fact':{'type':'Weighing','number':1,'left':['A'],'right':['C'],'result':'balanced'}}");
        renumber(decision, id -> id >= 4 ? id + 1 : id);
        proof(decision).insert(3, spare);
        ObjectNode clearing = steps(
                        decision, step -> step.at("/fact/coins/0").asText().equals("A"))
                .get(0);
        ObjectNode invented = clearing.deepCopy()
                .put("text", "Weighing 1 balanced, so A is genuine.")
                .set("from", json("[1,4]"));
        ((ObjectNode) invented.get("fact")).set("coins", json("['A']"));
        invent(decision, invented, true);
        ((ObjectNode) decision.get("answer")).set("conflict", json("[1,2,3]"));
        assertWord(CHECKER.verify(decision), Status.REJECTED, "not minimal", "without weighing 1");
    }

    @Test
    void aRejectionNamesTheStepAndGivesACounterexample() {
        ObjectNode decision = saved(PONDER.decide(coins(SAMPLE)).decision());
        steps(decision, step -> step.at("/fact/coins/0").asText().equals("L"))
                .get(0)
                .set("from", json("[1,2]"));
        assertThat(CHECKER.verify(decision).message())
                .matches(
                        "step 7 \\(GenuineCoins, coins/marks.drl:\\d+\\) does not follow from its premises: L light agrees with them all, but not with it");
    }

    private static ArrayNode proof(ObjectNode decision) {
        return (ArrayNode) decision.get("proof");
    }

    private static List<ObjectNode> steps(ObjectNode decision, Predicate<ObjectNode> wanted) {
        return proof(decision)
                .valueStream()
                .map(ObjectNode.class::cast)
                .filter(wanted)
                .toList();
    }

    private <T> T pick(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    /** Maps every id and premise; a premise that maps to null is left out. */
    private static void renumber(ObjectNode decision, UnaryOperator<Integer> ids) {
        for (ObjectNode step : steps(decision, any -> true)) {
            step.put("id", ids.apply(step.get("id").asInt()));
            if (step.has("from")) {
                step.set(
                        "from",
                        Json.integers(step.get("from")
                                .valueStream()
                                .map(id -> ids.apply(id.asInt()))
                                .filter(id -> id != null)
                                .toList()));
            }
        }
    }

    /** Puts a step just before the verdict. */
    private static boolean invent(ObjectNode decision, ObjectNode step, boolean cited) {
        int last = proof(decision).size();
        ObjectNode verdict = ((ObjectNode) proof(decision).get(last - 1)).put("id", last + 1);
        proof(decision).insert(last - 1, step.put("id", last));
        if (cited) {
            verdict.withArrayProperty("from").add(last);
        }
        return true;
    }

    /** Changes one number or text, anywhere below a node. */
    private boolean changeALeaf(JsonNode node) {
        if (node.isEmpty()) {
            return false;
        }
        int index = random.nextInt(node.size());
        JsonNode child = node.valueStream().toList().get(index);
        if (child.isContainerNode()) {
            return changeALeaf(child);
        }
        JsonNode changed = child.isNumber()
                ? Json.number(child.asLong() + 1)
                : json("'" + pick(List.of("c1", "light", "A", "x")) + "'");
        if (node instanceof ArrayNode array) {
            array.set(index, changed);
        } else {
            ((ObjectNode) node).set(node.propertyStream().toList().get(index).getKey(), changed);
        }
        return true;
    }
}
