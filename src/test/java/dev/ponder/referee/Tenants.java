package dev.ponder.referee;

import dev.ponder.Ponder;
import dev.ponder.testing.OwnRules;
import java.nio.file.Path;

/** A small pack that lets flats, with a chain of rules, a {@code not}, a total and an activation group. */
final class Tenants {
    static final String FOLDER = "src/test/resources/tenants";
    static final Ponder RULES = Ponder.builder().rules(Path.of(FOLDER)).lazily().build();
    static final String POOR = "Tenant{name:'t',income:2150,score:580,pets:false}";
    static final String SOLVENT = "Tenant{name:'t',income:2500,score:720,pets:false}";

    private Tenants() {}

    static String problem(String facts) {
        return "{\"facts\":[" + OwnRules.json(facts) + "]}";
    }
}
