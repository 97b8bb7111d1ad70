package dev.ponder.internal.drools.remedies;

import com.github.javaparser.StaticJavaParser;
import com.github.javaparser.ast.body.ClassOrInterfaceDeclaration;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntSupplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.drools.model.codegen.execmodel.PackageModel;

/**
 * The hash that Drools gives a declared type takes in all that its keys hold. Where each fact holds the one before it, that walks the
 * whole chain for every fact, and at last overflows the stack. This stops it a few facts down.
 */
public final class RecursiveKeys {
    private static final int DEEPEST = 8;
    private static final ThreadLocal<int[]> DEPTH = ThreadLocal.withInitial(() -> new int[1]);

    private RecursiveKeys() {}

    static void mend(PackageModel model) {
        List<ClassOrInterfaceDeclaration> types = GeneratedRule.classesOf(model).toList();
        Set<String> names = types.stream()
                .map(ClassOrInterfaceDeclaration::getNameAsString)
                .collect(Collectors.toCollection(HashSet::new));
        names.add("Object");
        for (ClassOrInterfaceDeclaration type : types) {
            if (type.getFields().stream()
                    .flatMap(field -> Stream.of(field.getCommonType().asString().split("\\W+")))
                    .anyMatch(names::contains)) {
                type.getMethodsByName("hashCode")
                        .forEach(hash -> hash.getBody()
                                .ifPresent(body -> hash.setBody(StaticJavaParser.parseBlock("{ return "
                                        + RecursiveKeys.class.getName() + ".hash(() -> " + body + "); }"))));
            }
        }
    }

    /** Such types call this. */
    public static int hash(IntSupplier fields) {
        int[] depth = DEPTH.get();
        try {
            return ++depth[0] > DEEPEST ? 0 : fields.getAsInt();
        } finally {
            depth[0]--;
        }
    }
}
