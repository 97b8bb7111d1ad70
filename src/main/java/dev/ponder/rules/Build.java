package dev.ponder.rules;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ponder.limits.Budget;
import dev.ponder.text.Sha256;
import java.net.URLEncoder;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.drools.compiler.kie.builder.impl.InternalKieModule;
import org.drools.compiler.kie.builder.impl.KieBuilderImpl;
import org.drools.model.codegen.ExecutableModelProject;
import org.drools.modelcompiler.CanonicalKieModule;
import org.jspecify.annotations.Nullable;
import org.kie.api.KieBase;
import org.kie.api.KieServices;
import org.kie.api.builder.KieBuilder;
import org.kie.api.builder.KieFileSystem;
import org.kie.api.builder.Message;
import org.kie.api.builder.ReleaseId;
import org.kie.api.builder.model.KieModuleModel;
import org.kie.api.io.ResourceType;

/**
 * One attempt by Drools to compile some files.
 *
 * @param base null if it failed
 * @param cached whether the compiler was spared
 * @param errors Drools' complaints, a line each, with the likeliest cause of the others first
 */
record Build(@Nullable KieBase base, boolean cached, List<String> errors) {
    /** Stands in a complaint for the name of a generated class, which changes with every edit. */
    static final String GENERATED = "Generated";

    /** The thread that waits for a build holds this, so that one which is given up keeps no other waiting. */
    private static final Lock ONE_AT_A_TIME = new ReentrantLock();

    private static final ClassLoader LOADER = Build.class.getClassLoader();
    private static final Pattern PACKAGE = Pattern.compile("(?m)^\\s*package\\s+([\\w.]+)");

    /** Compiles to the executable model. With {@code byValue}, inserting a fact equal to a present one does nothing. */
    static Build of(List<RuleFile> files, boolean byValue, RuleCache cache) {
        List<RuleFile> texts = files.stream()
                .map(file -> RuleNames.in(OwnNames.in(file, files)))
                .toList();
        try {
            ONE_AT_A_TIME.lockInterruptibly();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw Budget.interrupted();
        }
        try {
            return EnglishCase.during(() -> CompilerThread.run(texts, () -> attempt(texts, byValue, cache)));
        } finally {
            ONE_AT_A_TIME.unlock();
        }
    }

    private static Build attempt(List<RuleFile> files, boolean byValue, RuleCache cache) {
        try {
            return cache.find(files, LOADER, code -> new Build(code.link(LOADER, byValue), true, List.of()))
                    .orElseGet(() -> compile(files, byValue, cache));
        } catch (StackOverflowError e) {
            return failed(Stream.of(Complexity.TOO_LONG));
        } catch (VirtualMachineError | LinkageError e) {
            throw e;
        } catch (RuntimeException | Error e) {
            // Drools reports some mistakes in DRL only by throwing, and an ambiguous class name with a plain Error.
            return failed(Stream.of(e.getMessage() == null ? e.toString() : e.getMessage()));
        }
    }

    private static Build compile(List<RuleFile> files, boolean byValue, RuleCache cache) {
        KieServices kie = KieServices.get();
        // Class names come from this, and the jar's bytes from those.
        String name = "rules-" + RuleFile.hash(files).substring(Sha256.PREFIX.length());
        ReleaseId release = kie.newReleaseId("dev.ponder", name, "1");
        Dependencies dependencies = new Dependencies(LOADER);
        try {
            KieFileSystem sources = kie.newKieFileSystem().generateAndWritePomXML(release);
            for (RuleFile file : files) {
                sources.write(
                        resourcePath(file),
                        kie.getResources()
                                .newByteArrayResource(file.text().getBytes(UTF_8), UTF_8.name())
                                .setResourceType(ResourceType.DRL));
            }
            KieBuilder builder = new KieBuilderImpl(sources, dependencies).withKModuleModel(module(kie));
            List<Message> errors =
                    builder.buildAll(ExecutableModelProject.class).getResults().getMessages(Message.Level.ERROR);
            if (!errors.isEmpty()) {
                return failed(errors.stream().map(Message::getText));
            }
            Bytecode code = new Bytecode(
                    CanonicalKieModule.getProjectModelClassNameNameWithReleaseId(release),
                    ((InternalKieModule) builder.getKieModule()).getClassesMap());
            KieBase base = code.link(LOADER, byValue);
            cache.keep(files, dependencies, code);
            return new Build(base, false, List.of());
        } finally {
            // The repository is global, and would keep the rules' classes for as long as the program runs.
            kie.getRepository().removeKieModule(release);
        }
    }

    /** Drools warns of a file that is not in its package's folder, so each is put there under a name of its own. */
    private static String resourcePath(RuleFile file) {
        Matcher declared = PACKAGE.matcher(file.text());
        String folder = declared.find() ? declared.group(1).replace('.', '/') + "/" : "";
        return "src/main/resources/" + folder + URLEncoder.encode(file.path(), UTF_8) + ".drl";
    }

    /** An unknown type makes every use of it an error too, and those may be listed first. */
    private static Build failed(Stream<String> errors) {
        return new Build(
                null,
                false,
                errors.map(Build::tidy)
                        .sorted(Comparator.comparing(error -> !error.contains("cannot be resolved to a type")))
                        .toList());
    }

    private static String tidy(String error) {
        return error.strip()
                .lines()
                .findFirst()
                .orElse("")
                .replaceAll("^[\\w.]*(Error|Exception)\\w*: |\\(line \\d+,col \\d+\\) |, expected one of .*", "")
                .replaceAll("\\b(Lambda[A-Za-z]+|Rules?)\\w*[0-9A-F]{32}\\w*|\\bRule_\\w+", GENERATED);
    }

    private static KieModuleModel module(KieServices kie) {
        KieModuleModel module = kie.newKieModuleModel()
                // A parallel build breaks under an application server's class loader.
                .setConfigurationProperty("drools.parallelRulesBuildThreshold", "-1");
        module.newKieBaseModel("rules").setDefault(true);
        return module;
    }
}
