package dev.ponder.internal.drools.remedies;

import com.github.javaparser.ast.body.ClassOrInterfaceDeclaration;
import com.github.javaparser.ast.body.MethodDeclaration;

/** Rules call {@code isPaid()} for a declared type's flag, as for any bean's, but the executable model gives it only {@code getPaid()}. */
final class FlagGetters {
    private FlagGetters() {}

    static void mend(ClassOrInterfaceDeclaration type) {
        for (MethodDeclaration getter : type.getMethods()) {
            String other = getter.getNameAsString().replaceFirst("^get", "is");
            if (getter.getTypeAsString().equals("boolean")
                    && getter.getParameters().isEmpty()
                    && type.getMethodsByName(other).isEmpty()) {
                type.addMember(getter.clone().setName(other));
            }
        }
    }
}
