package dev.ponder.testing;

import dev.ponder.internal.drl.ParsedFile;
import dev.ponder.internal.model.FactType;
import dev.ponder.internal.model.RuleFile;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.drools.model.codegen.ExecutableModelProject;
import org.kie.api.KieBase;
import org.kie.api.KieBaseConfiguration;
import org.kie.api.KieServices;
import org.kie.api.builder.KieFileSystem;
import org.kie.api.builder.Message;
import org.kie.api.builder.ReleaseId;
import org.kie.api.builder.Results;
import org.kie.api.conf.EqualityBehaviorOption;

/** Rules as Drools alone builds them, with none of our remedies. */
public final class PlainDrools {
    private PlainDrools() {}

    /** Throws if they do not compile. */
    public static KieBase build(List<RuleFile> files, boolean equality) {
        KieServices kie = KieServices.get();
        ReleaseId release = kie.newReleaseId("dev.ponder", "plain-" + UUID.randomUUID(), "1");
        KieFileSystem folder = kie.newKieFileSystem().generateAndWritePomXML(release);
        files.forEach(file -> folder.write("src/main/resources/" + file.path(), file.text()));
        try {
            Results results = kie.newKieBuilder(folder)
                    .buildAll(ExecutableModelProject.class)
                    .getResults();
            if (results.hasMessages(Message.Level.ERROR)) {
                throw new IllegalArgumentException(results.toString());
            }
            KieBaseConfiguration options = kie.newKieBaseConfiguration();
            options.setOption(equality ? EqualityBehaviorOption.EQUALITY : EqualityBehaviorOption.IDENTITY);
            return kie.newKieContainer(release).newKieBase(options);
        } finally {
            kie.getRepository().removeKieModule(release);
        }
    }

    /** Returns the classes that it made for the declared types. */
    public static Map<FactType, Class<?>> typesOf(List<RuleFile> files, KieBase base) {
        Map<FactType, Class<?>> types = new HashMap<>();
        files.forEach(file -> ParsedFile.parse(file)
                .model()
                .types()
                .forEach(type -> types.put(
                        type, base.getFactType(type.namespace(), type.name()).getFactClass())));
        return types;
    }
}
