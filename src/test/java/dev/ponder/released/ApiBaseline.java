package dev.ponder.released;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.FieldVisitor;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/**
 * Cuts a release's jar down to the signatures that {@code api.txt} lists, as the {@code api.jar} that japicmp holds each
 * build against. It is run when there is a new release, and never to make a build pass.
 */
public final class ApiBaseline {
    private static final Path FOLDER = Path.of("src/test/resources/released");
    private static final Pattern OUR_TYPE = Pattern.compile("dev/ponder/[\\w/$]+");

    private final Map<String, List<String>> promised = new TreeMap<>();

    private ApiBaseline() throws IOException {
        for (String line : Files.readAllLines(FOLDER.resolve("api.txt"))) {
            if (!line.isBlank() && !line.startsWith("#")) {
                List<String> words = List.of(line.split(" ", -1));
                promised.put(words.get(0).replace('.', '/'), words.subList(1, words.size()));
            }
        }
    }

    /** Takes the release's jar. */
    public static void main(String[] args) throws IOException {
        new ApiBaseline().write(Path.of(args[0]));
    }

    private void write(Path release) throws IOException {
        try (ZipFile in = new ZipFile(release.toFile());
                ZipOutputStream out = new ZipOutputStream(Files.newOutputStream(FOLDER.resolve("api.jar")))) {
            for (String type : promised.keySet()) {
                ZipEntry entry = new ZipEntry(type + ".class");
                ClassWriter signatures = new ClassWriter(0);
                new ClassReader(in.getInputStream(entry))
                        .accept(new Sieve(signatures, type), ClassReader.SKIP_CODE | ClassReader.SKIP_DEBUG);
                entry.setTimeLocal(LocalDateTime.of(2000, 1, 1, 0, 0));
                out.putNextEntry(entry);
                out.write(signatures.toByteArray());
            }
        }
    }

    private boolean mentionsOnlyPromisedTypes(String signature) {
        return OUR_TYPE.matcher(signature).results().allMatch(type -> promised.containsKey(type.group()));
    }

    private final class Sieve extends ClassVisitor {
        private final List<String> members;
        private final List<String> unseen;

        Sieve(ClassWriter next, String type) {
            super(Opcodes.ASM9, next);
            members = promised.get(type);
            unseen = new ArrayList<>(members);
            unseen.remove("*");
        }

        @Override
        public void visit(int version, int access, String name, String generic, String parent, String[] interfaces) {
            String[] kept = Stream.of(interfaces)
                    .filter(ApiBaseline.this::mentionsOnlyPromisedTypes)
                    .toArray(String[]::new);
            super.visit(version, access, name, generic, parent, kept);
        }

        @Override
        public void visitPermittedSubclass(String name) {
            if (promised.containsKey(name)) {
                super.visitPermittedSubclass(name);
            }
        }

        @Override
        public FieldVisitor visitField(int access, String name, String type, String generic, Object value) {
            return keeps(access, name, "", type + generic)
                    ? super.visitField(access, name, type, generic, value)
                    : null;
        }

        @Override
        public MethodVisitor visitMethod(int access, String name, String type, String generic, String[] thrown) {
            String parameters = Stream.of(Type.getArgumentTypes(type))
                    .map(parameter -> parameter.getClassName().replaceAll(".*\\.", ""))
                    .collect(Collectors.joining(",", "(", ")"));
            return keeps(access, name.replace("<init>", "new"), parameters, type + generic)
                    ? super.visitMethod(access, name, type, generic, thrown)
                    : null;
        }

        private boolean keeps(int access, String name, String parameters, String signature) {
            List<String> without = List.of("-" + name, "-" + name + parameters);
            unseen.remove(name);
            unseen.removeAll(without);
            return (access & Opcodes.ACC_PUBLIC) != 0
                    && (members.contains("*") || members.contains(name))
                    && without.stream().noneMatch(members::contains)
                    && mentionsOnlyPromisedTypes(signature);
        }

        @Override
        public void visitEnd() {
            if (!unseen.isEmpty()) {
                throw new IllegalArgumentException("api.txt lists " + unseen + ", which the release does not have");
            }
        }
    }
}
