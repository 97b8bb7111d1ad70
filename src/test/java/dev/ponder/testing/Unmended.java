package dev.ponder.testing;

import dev.ponder.Ponder;
import dev.ponder.error.PonderException;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import org.drools.model.Model;
import org.drools.modelcompiler.KieBaseBuilder;
import org.kie.api.KieBase;
import org.kie.api.KieBaseConfiguration;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** Ponder with one remedy taken out, in a class loader of its own. */
public final class Unmended extends ClassLoader {
    private final String remedy;

    private Unmended(String remedy) {
        super(Unmended.class.getClassLoader());
        this.remedy = "dev.ponder.internal.drools.remedies." + remedy;
    }

    /** Decides a problem of the pack p under the referee, and returns the error, or else the answer. */
    @SuppressWarnings("unchecked")
    public static String decide(String remedy, Map<String, String> files, String problem)
            throws ReflectiveOperationException {
        Object inside = new Unmended(remedy)
                .loadClass(Inside.class.getName())
                .getConstructor()
                .newInstance();
        return ((BiFunction<Map<String, String>, String, String>) inside).apply(files, problem);
    }

    public static final class Inside implements BiFunction<Map<String, String>, String, String> {
        @Override
        public String apply(Map<String, String> files, String problem) {
            try {
                return Ponder.builder()
                        .rules(files)
                        .lazily()
                        .build()
                        .refereed()
                        .decide("p", problem)
                        .answer()
                        .toString();
            } catch (PonderException e) {
                return e.getMessage();
            }
        }
    }

    /** Stands in for {@code OneNetwork.of}. */
    public static KieBase network(List<Model> models, KieBaseConfiguration options, Consumer<?> unused) {
        return KieBaseBuilder.createKieBaseFromModel(models, options);
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        if (!name.startsWith("dev.ponder.") || name.equals(Unmended.class.getName())) {
            return super.loadClass(name, resolve);
        }
        synchronized (getClassLoadingLock(name)) {
            Class<?> loaded = findLoadedClass(name);
            try (InputStream in =
                    loaded == null ? getParent().getResourceAsStream(name.replace('.', '/') + ".class") : null) {
                if (in == null) {
                    return loaded == null ? super.loadClass(name, resolve) : loaded;
                }
                byte[] bytes = without(in.readAllBytes(), name);
                return defineClass(name, bytes, 0, bytes.length);
            } catch (IOException e) {
                throw new ClassNotFoundException(name, e);
            }
        }
    }

    /** Its {@code mend} does nothing, and its nodes override nothing. */
    private byte[] without(byte[] bytes, String name) {
        ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
        new ClassReader(bytes)
                .accept(
                        new ClassVisitor(Opcodes.ASM9, writer) {
                            @Override
                            public MethodVisitor visitMethod(
                                    int access, String method, String type, String signature, String[] thrown) {
                                boolean overrides = (access & (Opcodes.ACC_PRIVATE | Opcodes.ACC_STATIC)) == 0
                                        && !method.equals("<init>");
                                if (name.startsWith(remedy + "$") && overrides) {
                                    return null;
                                }
                                MethodVisitor code = super.visitMethod(access, method, type, signature, thrown);
                                if (name.equals(remedy) && method.equals("mend")) {
                                    code.visitInsn(Opcodes.RETURN);
                                    code.visitMaxs(0, 0);
                                    return null;
                                }
                                return new MethodVisitor(Opcodes.ASM9, code) {
                                    @Override
                                    public void visitMethodInsn(
                                            int opcode,
                                            String owner,
                                            String called,
                                            String descriptor,
                                            boolean isInterface) {
                                        boolean network = remedy.endsWith(".OneNetwork")
                                                && owner.endsWith("/OneNetwork")
                                                && called.equals("of");
                                        super.visitMethodInsn(
                                                opcode,
                                                network ? Type.getInternalName(Unmended.class) : owner,
                                                network ? "network" : called,
                                                descriptor,
                                                isInterface);
                                    }
                                };
                            }
                        },
                        0);
        return writer.toByteArray();
    }
}
