package dev.ponder.internal.model;

import java.util.List;
import java.util.stream.Stream;

/** A file of DRL, as it was parsed. Every span in it is a stretch of its source. */
public record DrlFile(RuleFile source, String namespace, List<Declaration> declarations) {
    /** Drools' package for a file that names none. */
    public static final String NO_PACKAGE = "defaultpkg";

    public <T extends Declaration> List<T> all(Class<T> kind) {
        return declarations.stream().filter(kind::isInstance).map(kind::cast).toList();
    }

    /** Returns its rules, without its queries. */
    public List<Rule> rules() {
        return all(Rule.class).stream().filter(rule -> !rule.query()).toList();
    }

    /** Returns the types that it declares, without its enums. */
    public List<FactType> types() {
        return all(Declaration.Type.class).stream()
                .filter(type -> !type.isEnum())
                .map(Declaration.Type::type)
                .toList();
    }

    /** Returns its rules' consequences and its functions. */
    public Stream<JavaCode> code() {
        return Stream.concat(
                rules().stream().map(Rule::consequence),
                all(Declaration.Function.class).stream().map(Declaration.Function::code));
    }

    /** Returns whether it imports from a class's package, or names one of that package's types in full. */
    public boolean usesPackageOf(Class<?> type) {
        return Stream.of(
                        all(Declaration.Import.class).stream().map(line -> line.from() + "."),
                        all(Rule.class).stream().flatMap(Rule::patterns).map(Condition.Pattern::type),
                        code().flatMap(code -> code.concludes().stream()))
                .flatMap(names -> names)
                .anyMatch(name -> name.startsWith(type.getPackageName() + "."));
    }
}
