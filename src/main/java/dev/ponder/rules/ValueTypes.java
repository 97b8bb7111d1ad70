package dev.ponder.rules;

import java.util.Comparator;
import org.drools.drl.ast.descr.TypeDeclarationDescr;

/**
 * Makes concluded facts of declared types equal when all their fields are, by marking every field {@code @key}. A type
 * with keys of its own is left alone, and so is a {@code @given} one: two like entries of a problem are two facts.
 */
final class ValueTypes {
    private ValueTypes() {}

    static RuleFile in(RuleFile file) {
        StringBuilder text = new StringBuilder(file.text());
        Syntax.of(file, Mistake::raise).tree().getTypeDeclarations().stream()
                .filter(ValueTypes::needsKeys)
                .flatMap(type -> type.getFields().values().stream())
                .map(field ->
                        field.getEndCharacter() - (file.text().charAt(field.getEndCharacter() - 1) == ';' ? 1 : 0))
                .sorted(Comparator.reverseOrder())
                .forEach(end -> text.insert(end, " @key"));
        return new RuleFile(file.path(), text.toString());
    }

    private static boolean needsKeys(TypeDeclarationDescr type) {
        return type.getAnnotation("given") == null
                && type.getFields().values().stream().allMatch(field -> field.getAnnotation("key") == null);
    }
}
