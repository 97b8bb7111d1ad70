package dev.ponder.rules;

import dev.ponder.decision.RuleRef;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInput;
import java.io.DataInputStream;
import java.io.DataOutput;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UTFDataFormatException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Internal. What the build found when it parsed each bundled file. Starting Drools' parser would take a third of a start
 * whose rules are already compiled.
 */
public final class Preparsed {
    private Preparsed() {}

    private static String resourceOf(RuleFile file) {
        return RuleCache.RESOURCES + file.path() + ".parsed";
    }

    /** Parses the bundled files into a folder of classes. One with a mistake or a declared type is left for each start. */
    public static void writeTo(Path classes) throws IOException {
        for (RuleFile file : RuleFolder.bundled().files()) {
            List<Mistake> mistakes = new ArrayList<>();
            ParsedFile parsed = ParsedFile.parse(file, mistakes::add);
            if (mistakes.isEmpty() && parsed.types().isEmpty()) {
                write(parsed, classes.resolve(resourceOf(file)));
            }
        }
    }

    private static void write(ParsedFile parsed, Path target) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (DataOutputStream out = new DataOutputStream(bytes)) {
            out.writeUTF(parsed.file().text());
            out.writeInt(parsed.rules().size());
            for (RuleDefinition rule : parsed.rules()) {
                write(rule, out);
            }
        } catch (UTFDataFormatException over64Kilobytes) {
            return;
        }
        Files.createDirectories(target.getParent());
        Files.write(target, bytes.toByteArray());
    }

    /** Returns what parsing a file would, if the build parsed this very text. */
    static Optional<ParsedFile> find(RuleFile file) {
        try (InputStream resource = Preparsed.class.getResourceAsStream("/" + resourceOf(file))) {
            DataInput in =
                    resource == null ? null : new DataInputStream(new ByteArrayInputStream(resource.readAllBytes()));
            if (in == null || !in.readUTF().equals(file.text())) {
                return Optional.empty();
            }
            List<RuleDefinition> rules = new ArrayList<>();
            for (int left = in.readInt(); left > 0; left--) {
                rules.add(read(in, file));
            }
            return Optional.of(new ParsedFile(file, List.copyOf(rules), List.of(), true));
        } catch (IOException unreadable) {
            return Optional.empty();
        }
    }

    private static void write(RuleDefinition rule, DataOutput out) throws IOException {
        out.writeUTF(rule.name());
        out.writeInt(rule.ref().line());
        out.writeInt(rule.start());
        out.writeInt(rule.text().length());
        writeOptional(rule.parent(), out);
        out.writeBoolean(rule.enabled());
        writeOptional(rule.sentence() == null ? null : rule.sentence().written(), out);
        out.writeBoolean(rule.bookkeeping());
        out.writeBoolean(rule.citesAllGivens());
        out.writeInt(rule.absences().size());
        for (Absence absence : rule.absences()) {
            out.writeUTF(absence.what().written());
            out.writeUTF(absence.type());
            out.writeBoolean(absence.alternative());
        }
    }

    private static RuleDefinition read(DataInput in, RuleFile file) throws IOException {
        RuleRef ref = new RuleRef(in.readUTF(), file.path(), in.readInt());
        int start = in.readInt();
        String text = file.text().substring(start, start + in.readInt());
        String parent = in.readBoolean() ? in.readUTF() : null;
        boolean enabled = in.readBoolean();
        Template sentence = in.readBoolean() ? Template.sentence(in.readUTF()) : null;
        boolean bookkeeping = in.readBoolean();
        boolean citesAllGivens = in.readBoolean();
        List<Absence> absences = new ArrayList<>();
        for (int left = in.readInt(); left > 0; left--) {
            absences.add(new Absence(Template.drl(in.readUTF()), in.readUTF(), in.readBoolean()));
        }
        return new RuleDefinition(
                ref, text, start, parent, enabled, sentence, bookkeeping, citesAllGivens, List.copyOf(absences));
    }

    private static void writeOptional(@Nullable String text, DataOutput out) throws IOException {
        out.writeBoolean(text != null);
        if (text != null) {
            out.writeUTF(text);
        }
    }
}
