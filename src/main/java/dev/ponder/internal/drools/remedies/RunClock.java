package dev.ponder.internal.drools.remedies;

import java.time.Clock;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.Calendar;
import java.util.Date;
import java.util.GregorianCalendar;
import java.util.Locale;
import java.util.TimeZone;
import java.util.function.Supplier;

/** The present, as the rules that run on this thread have it. */
public final class RunClock {
    private static final ThreadLocal<Clock> CLOCK = ThreadLocal.withInitial(Clock::systemUTC);

    private RunClock() {}

    public static <T> T at(Instant time, Supplier<T> work) {
        CLOCK.set(Clock.fixed(time, ZoneOffset.UTC));
        try {
            return work.get();
        } finally {
            CLOCK.remove();
        }
    }

    public static Clock get() {
        return CLOCK.get();
    }

    public static Calendar calendar() {
        Calendar now = new GregorianCalendar(TimeZone.getTimeZone(ZoneOffset.UTC), Locale.ROOT);
        now.setTimeInMillis(get().millis());
        return now;
    }

    public static Date startOf(LocalDate day) {
        return Date.from(day.atStartOfDay(ZoneOffset.UTC).toInstant());
    }
}
