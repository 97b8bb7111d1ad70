package dev.ponder.internal.drools.remedies;

import org.drools.base.definitions.rule.impl.RuleImpl;

/**
 * Drools has a shortcut for a rule of one pattern. With {@code auto-focus}, such a rule takes the focus as a given goes in, and so
 * comes after the verdict, and it does not take it again after a modify. A rule that is marked as eager gets no shortcut.
 */
final class AutoFocus {
    private AutoFocus() {}

    static void mend(RuleImpl rule) {
        if (rule.getAutoFocus()) {
            rule.addMetaAttribute("Propagation", "EAGER");
        }
    }
}
