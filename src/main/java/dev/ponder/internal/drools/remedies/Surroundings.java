package dev.ponder.internal.drools.remedies;

import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.expr.FieldAccessExpr;
import com.github.javaparser.ast.expr.MethodCallExpr;
import com.github.javaparser.ast.expr.ObjectCreationExpr;
import java.util.Collection;
import java.util.regex.Pattern;
import org.drools.model.codegen.execmodel.generator.TypedExpression;

/**
 * Keeps the machine out of a decision. Drools reads a date in DRL in the machine's time zone, and here it is in UTC. What a rule's
 * own code takes for the present is the run's {@link RunClock}, and what it prints goes to standard error.
 */
final class Surroundings {
    private static final String CLOCK = RunClock.class.getName() + ".get()";
    private static final Pattern TIME =
            Pattern.compile("(java\\.time\\.)?(Local(Date|Time|DateTime)|(Zoned|Offset)DateTime|Instant|Year(Month)?)");

    private Surroundings() {}

    static void mend(Node code) {
        for (Expression each : code.findAll(Expression.class, Node.TreeTraversal.POSTORDER)) {
            if (each instanceof FieldAccessExpr stream
                    && stream.getNameAsString().equals("out")
                    && isSystem(stream.getScope())) {
                stream.setName("err");
            } else if (each instanceof ObjectCreationExpr made
                    && made.getArguments().isEmpty()
                    && made.getType().asString().matches("(java\\.util\\.)?Date")) {
                made.addArgument(GeneratedRule.parse(CLOCK + ".millis()"));
            } else if (each instanceof MethodCallExpr call
                    && call.getArguments().isEmpty()
                    && call.getScope().isPresent()) {
                mendCall(call, call.getScope().get());
            }
        }
    }

    private static void mendCall(MethodCallExpr call, Expression owner) {
        String name = call.getNameAsString();
        if (name.equals("now") && TIME.matcher(owner.toString()).matches()) {
            call.addArgument(GeneratedRule.parse(CLOCK));
        } else if (name.equals("currentTimeMillis") && isSystem(owner)) {
            call.setScope(GeneratedRule.parse(CLOCK)).setName("millis");
        } else if (name.equals("getInstance") && owner.toString().matches("(java\\.util\\.)?Calendar")) {
            call.setScope(GeneratedRule.parse(RunClock.class.getName())).setName("calendar");
        }
    }

    private static boolean isSystem(Expression owner) {
        return owner.toString().matches("(java\\.lang\\.)?System");
    }

    /** For {@code date-effective} and {@code date-expires}. */
    static void mendAttributes(GeneratedRule rule) {
        rule.calls("atStartOfDay")
                .forEach(call -> call.setArgument(0, GeneratedRule.parse("java.time.ZoneOffset.UTC")));
    }

    /** For the dates in quotes that constraints compare with. */
    static void mendDates(Collection<?> constants) {
        for (Object constant : constants) {
            if (((TypedExpression) constant).getExpression() instanceof MethodCallExpr call
                    && call.getNameAsString().endsWith(".convertDate")) {
                call.setArgument(
                        0,
                        new MethodCallExpr(
                                call.getNameAsString() + "Local",
                                call.getArgument(0).clone()));
                call.setName(RunClock.class.getName() + ".startOf");
            }
        }
    }
}
