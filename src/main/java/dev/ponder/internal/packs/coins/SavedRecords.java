package dev.ponder.internal.packs.coins;

import com.fasterxml.jackson.databind.JsonNode;
import dev.ponder.coins.Weighing;
import dev.ponder.decision.Decision;
import dev.ponder.decision.Step;
import dev.ponder.explain.Explanation;
import dev.ponder.internal.render.ProofIndex;
import dev.ponder.internal.text.TypedText;
import dev.ponder.internal.text.Words;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;

/** The coins and weighings of a saved decision, as far as they go, and the words for what became of them. */
public final class SavedRecords {
    private final Decision decision;
    private final List<String> coins;
    private final List<Weighing> weighings;
    private final SortedMap<Integer, List<Step>> leftOut = new TreeMap<>();

    public SavedRecords(Decision decision) {
        this.decision = decision;
        this.coins = new NameList(CoinJson.names(decision.problem().path("coins")));
        JsonNode all = decision.problem().path("weighings");
        this.weighings = IntStream.range(0, all.size())
                .mapToObj(i -> CoinJson.readWeighing(i + 1, all.path(i)))
                .toList();
        Set<Integer> listed = decision.answer()
                .path("setAside")
                .valueStream()
                .map(entry -> entry.path("steps"))
                .map(steps -> steps.path(steps.size() - 1).asInt())
                .collect(Collectors.toSet());
        for (Step step : decision.proof()) {
            boolean deleted = step.type().equals("Deleted")
                    && step.fact().at("/fact/type").asText().equals("Weighing");
            if ((deleted || listed.contains(step.id())) && !step.isGiven()) {
                leftOut.computeIfAbsent(
                                step.fact()
                                        .at(deleted ? "/fact/number" : "/weighing")
                                        .asInt(),
                                any -> new ArrayList<>())
                        .add(step);
            }
        }
    }

    public List<String> coins() {
        return coins;
    }

    /** Returns every weighing, with those that were left out. */
    public List<Weighing> weighings() {
        return weighings;
    }

    /** Returns the weighings that the reasoning had. */
    public List<Weighing> used() {
        return weighings.stream()
                .filter(each -> !leftOut.containsKey(each.number()))
                .toList();
    }

    public String label(int number) {
        return number < 1 || number > weighings.size()
                ? String.valueOf(number)
                : weighings.get(number - 1).label();
    }

    /** Returns {@code weighing 2} or {@code weighings 1, 3 and 4}, however many there are. */
    public String labels(List<Integer> numbers) {
        int last = numbers.size() - 1;
        String lastOne = label(numbers.get(last));
        return last == 0
                ? "weighing " + lastOne
                : "weighings " + numbers.stream().limit(last).map(this::label).collect(Collectors.joining(", "))
                        + " and " + lastOne;
    }

    /** Returns {@code weighings 1 and 2 cannot both be true}, or the like for any number from one. */
    public String cannotBeTrue(List<Integer> numbers) {
        return labels(numbers)
                + switch (numbers.size()) {
                    case 1 -> " cannot be true";
                    case 2 -> " cannot both be true";
                    default -> " cannot all be true";
                };
    }

    /** Returns the words that put a lot's name before its answer, if it is one of several. */
    public String lot() {
        String note = decision.problem().path("by").asText();
        return weighings.stream()
                .map(each -> each.notes().get(note))
                .filter(name -> name != null && !note.isEmpty())
                .findFirst()
                .map(name -> Words.capitalize(note) + " " + name + ": ")
                .orElse("");
    }

    /** Puts that before the reply to a question, unless it is there already. */
    public Explanation headed(Explanation reply) {
        List<String> lead = new ArrayList<>(reply.lead());
        lead.set(0, lead.get(0).startsWith(lot()) ? lead.get(0) : lot() + lead.get(0));
        return new Explanation(reply.decision(), lead, reply.steps(), reply.withChecks(), reply.whyNot());
    }

    /** Returns why a weighing was left out, and by which rule, if it was. */
    public Optional<String> whyLeftOut(int number) {
        return Optional.ofNullable(leftOut.get(number))
                .map(steps -> steps.stream().map(SavedRecords::reason).collect(Collectors.joining("; and ")));
    }

    private static String reason(Step step) {
        String rule = Objects.requireNonNull(step.rule()).describe();
        return step.type().equals("Deleted")
                ? "deleted by " + rule
                : "set aside by " + rule + ": "
                        + StringUtils.stripEnd(step.fact().path("why").asText(), ".");
    }

    /** Returns what follows the answer: what was left out, and what nothing read. */
    public List<String> remarks() {
        List<String> remarks = new ArrayList<>();
        leftOut.keySet().stream()
                .collect(Collectors.groupingBy(
                        number -> whyLeftOut(number).orElseThrow(), LinkedHashMap::new, Collectors.toList()))
                .forEach((why, numbers) -> remarks.add(
                        Words.capitalize(labels(numbers)) + (numbers.size() == 1 ? " is " : " are ") + why + "."));
        // A mark that was misspelt would otherwise count in silence.
        decision.problem()
                .path("void")
                .valueStream()
                .map(voiding -> voiding.path("note").asText())
                .distinct()
                .forEach(note -> {
                    List<String> others = used().stream()
                            .map(each -> each.notes().get(note))
                            .filter(Objects::nonNull)
                            .distinct()
                            .map(Words::quote)
                            .toList();
                    if (!others.isEmpty()) {
                        remarks.add("Rows with " + Words.or(others) + " under " + Words.quote(note) + " count.");
                    }
                });
        List<String> unread = decision.answer()
                .path("unread")
                .valueStream()
                .map(name -> Words.quote(name.asText()))
                .toList();
        if (!unread.isEmpty()) {
            remarks.add("No rule read the " + (unread.size() == 1 ? "column " : "columns ") + Words.and(unread) + ".");
        }
        return remarks;
    }

    /** Returns whether an answer may rest on givens beyond some known types. */
    public boolean restsOnOtherFacts(Set<String> known) {
        List<Step> reasoning = new ProofIndex(decision)
                .premises(decision.verdict()).stream()
                        .filter(step -> leftOut.values().stream().noneMatch(steps -> steps.contains(step)))
                        .toList();
        return new ProofIndex(decision)
                .behind(reasoning).stream().anyMatch(step -> step.isGiven() && !known.contains(step.type()));
    }

    /** Finds a coin by its name or, failing that, in another letter case. */
    public Optional<String> coinNamed(String name) {
        List<String> alike = coins.contains(name)
                ? List.of(name)
                : coins.stream()
                        .filter(TypedText.plain(name).strip()::equalsIgnoreCase)
                        .toList();
        return alike.size() == 1 ? Optional.of(alike.get(0)) : Optional.empty();
    }
}
