package dev.ponder.internal.drools;

import dev.ponder.internal.model.JavaCode;
import dev.ponder.internal.model.Span;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/** Reads what a consequence or a function does. It goes by tokens, so it also reads Java that has a mistake in it. */
final class JavaCodeReader {
    private final Tokens tokens;
    private final Map<String, String> types;
    private final Set<String> variables = new TreeSet<>();
    private final Set<String> concludes = new TreeSet<>();
    private final Set<String> changes = new TreeSet<>();
    private final List<JavaCode.Call> calls = new ArrayList<>();

    /** The types are those of the variables that patterns have bound. */
    JavaCodeReader(Tokens tokens, Map<String, String> types) {
        this.tokens = tokens;
        this.types = new HashMap<>(types);
    }

    JavaCode read(Span span) {
        tokens.in(span).filter(tokens::isName).forEach(this::readName);
        boolean assigns = tokens.in(span).anyMatch(i -> tokens.word(i).endsWith("=") || tokens.is(i, "++", "--"));
        return new JavaCode(
                span,
                statementsIn(span),
                variables,
                concludes,
                changes,
                calls,
                new EffectReader(tokens, types).read(span),
                assigns);
    }

    private void readName(int i) {
        String name = tokens.word(i);
        if (name.equals("new")) {
            StringBuilder type = new StringBuilder(tokens.word(i + 1));
            for (int dot = i + 2; tokens.is(dot, "."); dot += 2) {
                type.append('.').append(tokens.word(dot + 1));
            }
            concludes.add(type.toString());
        } else if (tokens.is(i + 1, "(") && !tokens.is(i - 1, "new")) {
            readCall(i, name);
        } else if (tokens.isDeclared(i)) {
            variables.add(name);
            boolean made = tokens.is(i - 1, "var") && tokens.is(i + 2, "new") && tokens.is(i + 4, "(");
            types.put(
                    name,
                    made
                            ? tokens.word(i + 3)
                            : tokens.is(i - 1, "var", ">", "]") ? JavaCode.UNKNOWN : tokens.word(i - 1));
        }
    }

    private void readCall(int i, String method) {
        calls.add(new JavaCode.Call(method, tokens.is(i + 2, ")") ? "" : tokens.word(i + 2)));
        String argumentType = tokens.is(i + 3, ")", ",") ? typeOf(i + 2) : JavaCode.UNKNOWN;
        if (tokens.is(i, "insert", "insertLogical", "propose") && !tokens.is(i + 2, "new")) {
            concludes.add(argumentType);
        } else if (tokens.is(i, "modify", "update")) {
            changes.add(argumentType);
        } else if (method.matches("set\\p{Lu}.*") && tokens.is(i - 1, ".") && !method.equals("setFocus")) {
            changes.add(typeOf(i - 2));
        }
    }

    private String typeOf(int variable) {
        return types.getOrDefault(tokens.word(variable), JavaCode.UNKNOWN);
    }

    private List<Span> statementsIn(Span span) {
        List<Span> statements = new ArrayList<>();
        int first = tokens.at(span.start());
        for (int i = first, end = tokens.at(span.end());
                i < end;
                i = 1 + (tokens.is(i, "(") ? tokens.partnerOf(i) : i)) {
            if (tokens.is(i, ";")) {
                statements.add(tokens.span(first, i));
            }
            first = tokens.is(i, "{", "}", ";") ? i + 1 : first;
        }
        return statements;
    }
}
