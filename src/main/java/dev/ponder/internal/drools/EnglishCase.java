package dev.ponder.internal.drools;

import java.util.Locale;
import java.util.function.Supplier;

/**
 * Drools' code generator changes letter case by the default locale, and in Turkish spells {@code int} with a dotless i.
 * Under such a locale, and no other, the default is set aside while rules compile.
 */
final class EnglishCase {
    private EnglishCase() {}

    /** The default is the whole JVM's, so callers take turns. */
    static <T> T during(Supplier<T> work) {
        Locale usual = Locale.getDefault();
        if ("I".toLowerCase(usual).equals("i")) {
            return work.get();
        }
        setDefaultAlone(Locale.ROOT);
        try {
            return work.get();
        } finally {
            setDefaultAlone(usual);
        }
    }

    /** Leaves the locales for display and formats as they are, so that the rest of the program sees little change. */
    private static void setDefaultAlone(Locale locale) {
        Locale display = Locale.getDefault(Locale.Category.DISPLAY);
        Locale format = Locale.getDefault(Locale.Category.FORMAT);
        Locale.setDefault(locale);
        Locale.setDefault(Locale.Category.DISPLAY, display);
        Locale.setDefault(Locale.Category.FORMAT, format);
    }
}
