package dev.ponder.internal.drools;

import dev.ponder.internal.model.Name;
import dev.ponder.internal.model.Span;
import dev.ponder.internal.numbers.Numbers;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * A remedy that must come before Drools reads a condition. It takes {@code 3L} or {@code 1.5B} beside an {@code int} field for an
 * int, rounds a long decimal to a double, and drops the cast from {@code (int) price == 3}. It binds {@code $total : price * count} to the price. It leaves alone what is in brackets.
 */
record Operands(Tokens tokens) {
    private static final String[] ARITHMETIC = {"+", "-", "*", "/", "%"};
    private static final String[] OPERATORS = {"==", "!=", "<", "<=", ">", ">=", "+", "-", "*", "/", "%"};
    private static final Pattern NUMBER = Pattern.compile("([\\d_]*\\.?[\\d_]+(?:[eE][-+]?\\d+)?)([lLIBdD]?)");

    /** Returns what to write in place of some stretches of a rule's conditions. */
    List<Name> respelt(Span conditions) {
        List<Name> edits = new ArrayList<>();
        int list = -1;
        for (int i : tokens.in(conditions).toArray()) {
            list = tokens.is(i, "in", "notin") && tokens.is(i + 1, "(") ? tokens.partnerOf(i + 1) : list;
            if (i < list || tokens.is(i - 1, OPERATORS) || tokens.is(i + 1, OPERATORS)) {
                number(i).ifPresent(edits::add);
            }
            if (tokens.is(i, "(")
                    && tokens.is(i + 1, "byte", "short", "int", "long", "float", "double")
                    && tokens.is(i + 2, ")")) {
                Span cast = tokens.span(i, endOfOperand(i + 3));
                edits.add(new Name("((", tokens.span(i, i)));
                edits.add(new Name(")", new Span(cast.end(), cast.end())));
            }
            if (isBinding(i) && tokens.is(endOfOperand(i + 1) + 1, "&&") && !tokens.is(i + 1, "(", "!")) {
                // Drools drops what follows, unless the field is a flag, and then that is a test as well.
                int and = endOfOperand(i + 1) + 1;
                String field =
                        IntStream.range(i + 1, and).mapToObj(tokens::word).collect(Collectors.joining());
                edits.add(new Name(", !Boolean.FALSE.equals( " + field + " ) &&", tokens.span(and, and)));
            }
            int last = endOfBoundArithmetic(i);
            if (last >= 0 && tokens.is(last + 1, ",", ")", ";")) {
                int end = tokens.span(last, last).end();
                edits.add(new Name(tokens.word(i) + "(", tokens.span(i, i)));
                edits.add(new Name(")", new Span(end, end)));
            }
        }
        return edits;
    }

    /** Returns each variable that is written as in {@code $total : price * count > 5}, where Drools means it to be the price. */
    List<Name> partlyBound(Span conditions) {
        return tokens.in(conditions)
                .filter(i -> tokens.word(i - 1).startsWith("$")
                        && tokens.is(i - 2, "(", ",", ";")
                        && endOfBoundArithmetic(i) >= 0
                        && !tokens.is(endOfBoundArithmetic(i) + 1, ",", ")", ";"))
                .mapToObj(i -> tokens.name(i - 1))
                .toList();
    }

    /** Takes out of a compiled constraint the test that its author did not write. */
    static String asWritten(String constraint) {
        return constraint.replaceFirst("^!Boolean\\.FALSE\\.equals\\( \\S+ \\) && ", "");
    }

    private boolean isBinding(int colon) {
        return tokens.is(colon, ":", ":=")
                && tokens.isName(colon - 1)
                && tokens.is(colon - 2, "(", ",", ";")
                && !tokens.is(colon + 1, "/")
                && !(tokens.word(colon + 1).matches("\\p{Lu}.*") && tokens.is(colon + 2, "("));
    }

    /** Returns -1 if this is not a binding's colon, or if what follows it has no operator. */
    private int endOfBoundArithmetic(int colon) {
        if (!isBinding(colon)) {
            return -1;
        }
        int first = endOfOperand(colon + 1);
        int last = first;
        while (tokens.is(last + 1, ARITHMETIC)) {
            last = endOfOperand(last + 2);
        }
        return last == first ? -1 : last;
    }

    private Optional<Name> number(int position) {
        String word = tokens.word(position);
        Matcher literal = NUMBER.matcher(
                word.matches("0[xX]\\p{XDigit}{1,7}") ? Integer.decode(word).toString() : word);
        if (!literal.matches() || literal.group().matches("_.*|0\\d+[lL]?")) {
            return Optional.empty();
        }
        String digits = literal.group(1).replace("_", "");
        String suffix = literal.group(2).toUpperCase(Locale.ROOT);
        BigDecimal value = new BigDecimal(digits);
        boolean whole = digits.matches("\\d+") && !suffix.equals("D");
        boolean fits = whole
                ? value.toBigInteger().bitLength() < Long.SIZE
                : Double.isFinite(value.doubleValue()) && Numbers.equal(value, value.doubleValue());
        String spelt;
        if (!fits || suffix.equals("B") || suffix.equals("I")) {
            String type = whole && !suffix.equals("B") ? "BigInteger" : "BigDecimal";
            spelt = "new java.math." + type + "(\"" + digits + "\")";
        } else if (whole) {
            spelt = suffix.equals("L") || value.toBigInteger().bitLength() >= Integer.SIZE
                    ? "(" + digits + "L)"
                    : digits;
        } else {
            spelt = digits + literal.group(2);
        }
        boolean negative = spelt.startsWith("new")
                && tokens.is(position - 1, "-")
                && (tokens.is(position - 2, OPERATORS) || tokens.is(position - 2, "(", ","));
        return Optional.of(
                        negative
                                ? new Name(spelt.replace("(\"", "(\"-"), tokens.span(position - 1, position))
                                : new Name(spelt, tokens.span(position, position)))
                .filter(edit -> !edit.text().equals(word));
    }

    private int endOfOperand(int first) {
        int last = tokens.is(first, "-", "+") ? first + 1 : first;
        while (true) {
            last = tokens.nesting(last) > 0 ? tokens.partnerOf(last) : last;
            if (!tokens.is(last + 1, ".", "!.", "(", "[")) {
                return last;
            }
            last += tokens.is(last + 1, ".", "!.") ? 2 : 1;
        }
    }
}
