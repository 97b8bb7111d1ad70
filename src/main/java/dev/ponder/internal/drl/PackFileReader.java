package dev.ponder.internal.drl;

import dev.ponder.error.BadInputException;
import dev.ponder.error.RuleFailureException;
import dev.ponder.internal.json.Field;
import dev.ponder.internal.model.PackFile;
import dev.ponder.internal.model.RuleFile;
import dev.ponder.internal.model.Semantics;
import dev.ponder.internal.model.SubjectField;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Reads a {@code pack.yaml}. Whether the rules have what it names is for {@link SetupLint} to say. */
public final class PackFileReader {
    private static final String SEMANTICS =
            "expected the line semantics: drools, for rules that were written for Drools, or semantics: ponder";

    private PackFileReader() {}

    /** Throws its first mistake. */
    public static PackFile read(RuleFile file) {
        List<Yaml> documents;
        try {
            documents = Yaml.itemsOf(file);
        } catch (BadInputException e) {
            throw new RuleFailureException(String.valueOf(e.getMessage()), e);
        }
        if (documents.size() != 1 || !documents.get(0).json().isObject()) {
            throw new RuleFailureException(file.mistake(1, "this is not one set of names and values; " + SEMANTICS)
                    .message());
        }
        Yaml yaml = documents.get(0);
        try {
            return read(file, yaml, Field.root(yaml.json(), PackFile.NAME));
        } catch (BadInputException e) {
            throw new RuleFailureException(yaml.place(e.pointer()) + ": " + e.getMessage(), e);
        }
    }

    private static PackFile read(RuleFile file, Yaml yaml, Field root) {
        root.only("semantics", "given", "answer", "globals", "focus", "equality", "subject");
        if (!root.get("semantics").isPresent()) {
            throw root.get("semantics").error("is missing; " + SEMANTICS);
        }
        Semantics semantics = root.get("semantics").choice(Semantics.class);
        if (root.get("equality").isPresent() && semantics != Semantics.DROOLS) {
            throw root.get("equality")
                    .error("is only for semantics: drools; expected @key on the fields that make two facts the same");
        }
        SubjectField subject = root.get("subject").isPresent()
                ? SubjectField.parse(root.get("subject").text())
                        .orElseThrow(() -> root.get("subject").expected("a type and its field, such as Applicant.id"))
                : null;
        Map<String, PackFile.Supply> globals = new LinkedHashMap<>();
        Field named = root.get("globals");
        if (named.isPresent()) {
            named.object()
                    .fieldNames()
                    .forEachRemaining(name -> globals.put(name, named.get(name).choice(PackFile.Supply.class)));
        }
        return new PackFile(
                file,
                yaml.lines(),
                semantics,
                names(root.get("given")),
                names(root.get("answer")),
                globals,
                names(root.get("focus")),
                root.get("equality").or(false, Field::bool),
                subject);
    }

    /** One name needs no brackets. */
    private static List<String> names(Field list) {
        return list.node().isTextual()
                ? List.of(list.text())
                : list.items().stream().map(Field::asName).toList();
    }
}
