package dev.ponder.internal.drools.remedies;

import com.github.javaparser.ast.expr.BinaryExpr;
import com.github.javaparser.ast.expr.CastExpr;
import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.expr.LambdaExpr;
import com.github.javaparser.ast.expr.MethodCallExpr;
import com.github.javaparser.ast.expr.StringLiteralExpr;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.math.NumberUtils;

/**
 * Drools compares text with a number as text in some forms, so that "100" is below 20, and as numbers in others. Either may be
 * meant, so this refuses both. A number that is merely written in quotes can mean only one thing.
 */
final class TextAgainstNumber {
    private TextAgainstNumber() {}

    static void refuse(GeneratedRule rule, GeneratedRule.Part part) {
        String text = rule.textOf(part);
        Comparison.allIn(part.code())
                .filter(test -> !test.method().equals("contains"))
                .forEach(test -> {
                    List<Expression> operands = test.operands().stream()
                            .map(each -> asWritten(each, text, part.code()))
                            .toList();
                    Optional<Expression> words = operands.stream()
                            .filter(each -> rule.types.of(each) == String.class)
                            .filter(each -> !(each instanceof StringLiteralExpr literal
                                    && NumberUtils.isParsable(literal.getValue())))
                            .findFirst();
                    if (operands.stream().map(rule.types::of).noneMatch(JavaTypes::isNumber)) {
                        return;
                    }
                    if (words.isPresent() && rule.closesTraps()) {
                        throw new Refusal(cause(text, drl(words.get())));
                    }
                    if (!rule.closesTraps()) {
                        words.ifPresent(each -> rule.leave(cause(text, drl(each)), null, null));
                        return;
                    }
                    for (int i = 0; i < operands.size(); i++) {
                        test.operands().get(i).replace(operands.get(i).clone());
                    }
                });
    }

    /** Takes off what Drools has done to make text of a number. */
    private static Expression asWritten(Expression operand, String text, LambdaExpr code) {
        if (operand instanceof MethodCallExpr call
                && call.toString().startsWith("String.valueOf(")
                && !text.contains("valueOf")) {
            return call.getArgument(0);
        }
        if (operand instanceof BinaryExpr sum && sum.getLeft().toString().equals("\"\"") && !text.contains("\"\"")) {
            return sum.getRight();
        }
        if (operand instanceof CastExpr cast
                && cast.getType().asString().endsWith("String")
                && !text.contains("String")) {
            return cast.getExpression();
        }
        if (operand instanceof StringLiteralExpr literal
                && !text.isEmpty()
                && text.chars().noneMatch(c -> c == '"' || c == '\'')) {
            // It has put the Java of a whole expression in quotes.
            Expression unquoted = GeneratedRule.parse(literal.asString());
            unquoted.setParentNode(code);
            return unquoted;
        }
        return operand;
    }

    /** Turns getters back into fields. */
    private static String drl(Expression value) {
        return Pattern.compile("\\bget(\\p{Lu})(\\w*)\\(\\)")
                .matcher(value.toString())
                .replaceAll(getter -> getter.group(1).toLowerCase(Locale.ROOT) + getter.group(2))
                .replace(GeneratedRule.THIS + ".", "");
    }

    private static String cause(String text, String words) {
        String asNumber = "new java.math.BigDecimal( " + words + " )";
        if (words.startsWith("\"")) {
            return "compares a number with " + words + ", which is no number; expected one";
        }
        String line = text.replaceFirst(
                "(?<![\\w$.])" + Pattern.quote(words) + "(?![\\w$])", Matcher.quoteReplacement(asNumber));
        return "compares " + words
                + ", which is text, with a number, and as text \"100\" is less than \"20\"; expected "
                + (line.equals(text) || text.contains(":") ? asNumber : line)
                + " to compare numbers, or else text on both sides";
    }
}
