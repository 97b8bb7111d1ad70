package dev.ponder.internal.packs.own;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.ponder.decision.Decision;
import dev.ponder.error.RuleFailureException;
import dev.ponder.internal.check.ProofAudit;
import dev.ponder.internal.drl.AnnotationLint;
import dev.ponder.internal.drl.ParsedFile;
import dev.ponder.internal.json.Field;
import dev.ponder.internal.json.Json;
import dev.ponder.internal.model.Declaration;
import dev.ponder.internal.model.DrlFile;
import dev.ponder.internal.model.FactType;
import dev.ponder.internal.model.Mistake;
import dev.ponder.internal.model.PackFile;
import dev.ponder.internal.model.PackSpec;
import dev.ponder.internal.pack.Explainer;
import dev.ponder.internal.pack.Pack;
import dev.ponder.internal.text.Spelling;
import dev.ponder.internal.text.Words;
import dev.ponder.search.Start;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A user's own pack. Its problem is a list of facts, and its answer is plain JSON. */
public abstract sealed class OwnPack implements Pack<List<JsonNode>, ObjectNode> permits SearchPack, DeductionPack {
    /** The folders whose shipped rules draw the verdicts of such packs. */
    public static final List<String> SHARED_FOLDERS = List.of(PackSpec.SEARCH, PackSpec.DEDUCTION);

    private static final List<String> FIELDS = List.of("facts", "globals", "asOf");

    private final PackSpec spec;

    OwnPack(PackSpec spec) {
        this.spec = spec;
    }

    /** A pack searches if it inserts a start, or else uses the search's facts. */
    public static OwnPack of(String name, List<ParsedFile> files, PackFile settings, List<PackSpec> shipped) {
        List<DrlFile> models = files.stream().map(ParsedFile::model).toList();
        List<FactType> types =
                models.stream().flatMap(file -> file.types().stream()).toList();
        boolean starts = starts(models);
        if (settings.source() != null) {
            return withPackFile(
                    name, starts && models.stream().anyMatch(file -> file.usesPackageOf(Start.class)), types, settings);
        }
        if (!starts
                && types.stream().noneMatch(FactType::answer)
                && files.stream().noneMatch(OwnPack::isBrokenPack)) {
            files.forEach(file -> file.mistakes().forEach(Mistake::raise));
            throw new RuleFailureException(models.get(0).source().path() + ": there is no pack " + Words.quote(name)
                    + ", and this is not a new one, which would have an @answer type or a Start; expected "
                    + meantFor(name, models, types, shipped)
                            .map(meant -> "the file in the subfolder " + meant + " of the rules folder")
                            .orElseGet(() -> "one of those, or the file in the subfolder "
                                    + Words.or(
                                            shipped.stream().map(PackSpec::name).toList())));
        }
        return starts || models.stream().anyMatch(file -> file.usesPackageOf(Start.class))
                ? new SearchPack(name, settings)
                : new DeductionPack(name, settings);
    }

    private static OwnPack withPackFile(String name, boolean searches, List<FactType> types, PackFile settings) {
        boolean answers = !settings.answer().isEmpty() || settings.globals().containsValue(PackFile.Supply.RESULT);
        if (searches && (answers || !settings.semantics().hasPhases())) {
            Mistake.raise(
                    settings.mistake(
                            "/semantics",
                            "these rules insert a Start, so they are a search and answer with its plan; expected semantics: ponder, with no answer and no result"));
        }
        if (!searches && !answers && types.stream().noneMatch(FactType::answer)) {
            Mistake.raise(
                    settings.mistake(
                            "/answer",
                            "this pack has nothing to answer with; expected a line such as answer: [Offer], or a global that is a result"));
        }
        return searches ? new SearchPack(name, settings) : new DeductionPack(name, settings);
    }

    /** What would make it a pack may be just what did not parse, or is misspelt. Loading it will say so. */
    private static boolean isBrokenPack(ParsedFile file) {
        List<Mistake> misspelt = new ArrayList<>();
        file.model()
                .all(Declaration.Type.class)
                .forEach(type -> AnnotationLint.check(file.model().source(), type, misspelt::add));
        String text = file.model().source().text();
        return misspelt.stream().anyMatch(mistake -> mistake.cause().contains("@answer"))
                || (!file.mistakes().isEmpty() && (text.contains("@answer") || text.contains("new Start")));
    }

    /** Returns the shipped pack whose facts some files use, or whose name their folder nearly has. */
    private static Optional<String> meantFor(
            String name, List<DrlFile> files, List<FactType> types, List<PackSpec> shipped) {
        return shipped.stream()
                .filter(pack -> files.stream()
                        .anyMatch(file -> file.usesPackageOf(pack.vocabulary().get(0))))
                .map(PackSpec::name)
                .findFirst()
                .or(() -> Spelling.nearest(
                                name, shipped.stream().map(PackSpec::name).toList())
                        .filter(near -> Math.abs(near.length() - name.length()) < 2
                                && types.stream().noneMatch(FactType::given)));
    }

    /** Returns whether some files are a whole pack, and no overlay on the shipped ones that take rules from their subfolder. */
    public static boolean isWhole(
            List<ParsedFile> files, boolean hasPackFile, List<PackSpec> shipped, String subfolder) {
        List<DrlFile> models = files.stream().map(ParsedFile::model).toList();
        return !models.isEmpty()
                && (hasPackFile
                        || starts(models)
                        || models.stream()
                                .flatMap(file -> file.types().stream())
                                .anyMatch(FactType::answer))
                && shipped.stream()
                        .filter(pack -> pack.name().equals(subfolder))
                        .noneMatch(pack -> models.stream()
                                .anyMatch(file ->
                                        file.usesPackageOf(pack.vocabulary().get(0))));
    }

    private static boolean starts(List<DrlFile> files) {
        return files.stream().flatMap(DrlFile::code).anyMatch(code -> code.concludes(Start.class))
                && files.stream()
                        .flatMap(file -> file.types().stream())
                        .noneMatch(type -> type.name().equals("Start"));
    }

    /** A puzzle's decision has fields of its own in its problem. */
    public static boolean hasMade(Decision decision) {
        return !decision.rules().custom().isEmpty()
                && decision.problem().propertyStream().allMatch(field -> FIELDS.contains(field.getKey()));
    }

    public static OwnPack of(Decision decision) {
        return decision.status().equals(DeductionPack.STATUS)
                ? new DeductionPack(decision.pack(), PackFile.NONE)
                : new SearchPack(decision.pack(), PackFile.NONE);
    }

    @Override
    public PackSpec spec() {
        return spec;
    }

    @Override
    public List<JsonNode> readProblem(Field json) {
        return json.only(FIELDS).get("facts").items().stream()
                .map(Field::object)
                .toList();
    }

    @Override
    public List<JsonNode> factsOf(List<JsonNode> problem) {
        return problem;
    }

    @Override
    public ObjectNode writeProblem(List<JsonNode> problem) {
        return Json.object().set("facts", Json.array());
    }

    @Override
    public ObjectNode writeAnswer(List<JsonNode> problem, ObjectNode answer) {
        return answer;
    }

    @Override
    public void check(ProofAudit audit) {
        new OwnPackCheck(audit, audit.decision().verdict()).run();
    }

    @Override
    public Explainer explainer(Decision decision) {
        return new OwnPackExplainer(decision);
    }
}
