package dev.ponder.internal.drools;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.github.javaparser.ParserConfiguration;
import com.github.javaparser.StaticJavaParser;
import dev.ponder.internal.drools.remedies.Remedies;
import dev.ponder.internal.limits.Budget;
import dev.ponder.internal.model.DrlFile;
import dev.ponder.internal.model.Rule;
import dev.ponder.internal.model.RuleFile;
import dev.ponder.internal.text.Sha256;
import java.net.URLEncoder;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import java.util.stream.Stream;
import org.drools.compiler.kie.builder.impl.InternalKieModule;
import org.drools.compiler.kie.builder.impl.KieBuilderImpl;
import org.drools.modelcompiler.CanonicalKieModule;
import org.jspecify.annotations.Nullable;
import org.kie.api.KieServices;
import org.kie.api.builder.KieFileSystem;
import org.kie.api.builder.Message;
import org.kie.api.builder.ReleaseId;
import org.kie.api.builder.model.KieModuleModel;
import org.kie.api.io.ResourceType;

/**
 * Has Drools compile some files to its executable model, unless a cache has them.
 *
 * @param rules those in the files
 * @param byValue whether inserting a fact that is equal to a present one does nothing
 */
public record RuleCompiler(List<Rule> rules, boolean byValue, Remedies remedies, ClassLoader loader, RuleCache cache) {
    /** Stands in a complaint for the name of a generated class, which changes with every edit. */
    public static final String GENERATED = "Generated";

    /** The thread that waits for a build holds this, so that one which is given up keeps no other waiting. */
    private static final Lock ONE_AT_A_TIME = new ReentrantLock();

    /** A file as Drools is to see it, and its package. */
    public record Source(RuleFile file, String namespace) {}

    /**
     * What came of it.
     *
     * @param base null if it failed
     * @param cached whether the compiler was spared
     * @param errors Drools' complaints, a line each, with the likeliest cause of the others first
     */
    public record Result(@Nullable RuleBase base, boolean cached, List<String> errors) {}

    public Result compile(List<Source> sources) {
        List<RuleFile> files = sources.stream().map(Source::file).toList();
        try {
            ONE_AT_A_TIME.lockInterruptibly();
        } catch (InterruptedException e) {
            throw Budget.interrupted();
        }
        try {
            return EnglishCase.during(() -> CompilerThread.run(files, () -> attempt(sources, files)));
        } finally {
            ONE_AT_A_TIME.unlock();
        }
    }

    private Result attempt(List<Source> sources, List<RuleFile> files) {
        try {
            return cache.find(keyOf(files), loader, code -> link(code, true)).orElseGet(() -> generate(sources, files));
        } catch (StackOverflowError e) {
            return failed(Stream.of(CompilerThread.TOO_LONG));
        } catch (VirtualMachineError | LinkageError e) {
            throw e;
        } catch (RuntimeException | Error e) {
            // Drools reports some mistakes in DRL only by throwing, and an ambiguous class name with a plain Error.
            return failed(Stream.of(e.getMessage() == null ? e.toString() : e.getMessage()));
        }
    }

    /** One text compiles to other code under other semantics. */
    private List<RuleFile> keyOf(List<RuleFile> files) {
        return remedies.semantics().closesTraps()
                ? files
                : Stream.concat(
                                files.stream(),
                                Stream.of(new RuleFile("", remedies.semantics().name())))
                        .toList();
    }

    private Result link(Bytecode code, boolean cached) {
        return new Result(code.link(this), cached, List.of());
    }

    private Result generate(List<Source> sources, List<RuleFile> files) {
        // Drools parses thousands of small pieces of Java on this thread, and the Java compiler checks them all again.
        StaticJavaParser.getParserConfiguration()
                .setLanguageLevel(ParserConfiguration.LanguageLevel.RAW)
                .setAttributeComments(false)
                .setDetectOriginalLineSeparator(false);
        KieServices kie = KieServices.get();
        // Class names come from this, and the jar's bytes from those.
        String name = "rules-" + RuleFile.hash(files).substring(Sha256.PREFIX.length());
        ReleaseId release = kie.newReleaseId("dev.ponder", name, "1");
        Dependencies dependencies = new Dependencies(loader);
        try {
            KieFileSystem folder = kie.newKieFileSystem().generateAndWritePomXML(release);
            for (Source source : sources) {
                folder.write(
                        resourcePath(source),
                        kie.getResources()
                                .newByteArrayResource(source.file().text().getBytes(UTF_8), UTF_8.name())
                                .setResourceType(ResourceType.DRL));
            }
            KieBuilderImpl builder = new KieBuilderImpl(folder, dependencies);
            builder.withKModuleModel(module(kie));
            List<Message> errors = builder.buildAll(remedies::project, file -> true)
                    .getResults()
                    .getMessages(Message.Level.ERROR);
            if (!errors.isEmpty()) {
                return failed(errors.stream().map(Message::getText));
            }
            Bytecode code = new Bytecode(
                    CanonicalKieModule.getProjectModelClassNameNameWithReleaseId(release),
                    ((InternalKieModule) builder.getKieModule()).getClassesMap());
            Result linked = link(code, false);
            cache.keep(keyOf(files), dependencies.checksums(), code);
            return linked;
        } finally {
            // The repository is global, and would keep the rules' classes for as long as the program runs.
            kie.getRepository().removeKieModule(release);
        }
    }

    /** Drools warns of a file that is not in its package's folder, so each is put there under a name of its own. */
    private static String resourcePath(Source source) {
        String folder = source.namespace().equals(DrlFile.NO_PACKAGE)
                ? ""
                : source.namespace().replace('.', '/') + "/";
        return "src/main/resources/" + folder + URLEncoder.encode(source.file().path(), UTF_8) + ".drl";
    }

    /** An unknown type makes every use of it an error too, and those may be listed first. */
    private static Result failed(Stream<String> errors) {
        Comparator<String> causesFirst = Comparator.comparing(error -> !error.contains("cannot be resolved to a type"));
        return new Result(
                null, false, errors.map(RuleCompiler::tidy).sorted(causesFirst).toList());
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
                .setConfigurationProperty("drools.parallelRulesBuildThreshold", "-1")
                // It would run on the common pool, whose stacks are too shallow for a long expression.
                .setConfigurationProperty("drools.parallelLambdaExternalization", "false");
        module.newKieBaseModel("rules").setDefault(true);
        return module;
    }
}
