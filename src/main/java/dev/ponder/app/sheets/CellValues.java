package dev.ponder.app.sheets;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.BigIntegerNode;
import com.fasterxml.jackson.databind.node.BooleanNode;
import com.fasterxml.jackson.databind.node.DecimalNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.ponder.error.BadInputException;
import dev.ponder.internal.json.Json;
import dev.ponder.internal.text.Words;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.temporal.Temporal;
import java.util.Calendar;
import java.util.Date;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.lang3.ClassUtils;
import org.jspecify.annotations.Nullable;

/** Makes of a cell what a JSON problem would have for a field of some type. What it cannot make sense of stays text, for the problem's reader to refuse. */
public record CellValues(@Nullable Character decimal, Dates.@Nullable Order order, Asker asker) {
    private static final Set<Class<?>> WHOLE =
            Set.of(Byte.class, Short.class, Integer.class, Long.class, BigInteger.class);
    private static final int DIGITS_KEPT = 15;

    /** For a command. */
    public CellValues(@Nullable Character decimal, Dates.@Nullable Order order) {
        this(decimal, order, Asker.COMMAND);
    }

    JsonNode read(SheetRow.Cell cell, Class<?> field, boolean trustsPoints) {
        if (cell.value() instanceof SheetRow.Fault fault) {
            throw new BadInputException(fault.cause());
        }
        Class<?> type = ClassUtils.primitiveToWrapper(field);
        String text = cell.text();
        if (Number.class.isAssignableFrom(type)) {
            return number(cell, WHOLE.contains(type), trustsPoints);
        }
        if (type == Boolean.class && text.matches("(?i)true|yes|y|1|false|no|n|0")) {
            return BooleanNode.valueOf(text.matches("(?i)true|yes|y|1"));
        }
        if (type.isEnum()) {
            List<String> names = Stream.of(type.getEnumConstants())
                    .map(constant -> ((Enum<?>) constant).name())
                    .filter(name -> Header.plain(name).equals(Header.plain(text)))
                    .toList();
            return TextNode.valueOf(names.size() == 1 ? names.get(0) : text);
        }
        if (Temporal.class.isAssignableFrom(type)
                || Date.class.isAssignableFrom(type)
                || Calendar.class.isAssignableFrom(type)) {
            return time(cell, type);
        }
        if (type != String.class && text.matches("(?s)[\\[{].*")) {
            try {
                return Json.mapper().readTree(text);
            } catch (JsonProcessingException e) {
                throw new BadInputException(Json.syntaxError(e), e);
            }
        }
        return TextNode.valueOf(text);
    }

    private JsonNode number(SheetRow.Cell cell, boolean whole, boolean trustsPoints) {
        BigDecimal number = cell.value() instanceof BigDecimal saved
                ? saved
                : cell.value() == null ? Numerals.read(cell.text(), decimal, trustsPoints && !whole, asker) : null;
        if (number == null) {
            throw new BadInputException(Words.quote(cell.text()) + " is not a number; expected one such as "
                    + (whole ? "1250" : "1250.10"));
        }
        if (whole
                && (cell.value() == null
                        ? cell.text().matches(".*[.,]\\d+[eE].*")
                        : number.precision() - number.scale() > DIGITS_KEPT)) {
            throw new BadInputException(Words.quote(cell.text())
                    + " may have lost digits in a spreadsheet; expected all of them, saved as text");
        }
        return whole && number.stripTrailingZeros().scale() <= 0
                ? BigIntegerNode.valueOf(number.toBigInteger())
                : DecimalNode.valueOf(number);
    }

    private JsonNode time(SheetRow.Cell cell, Class<?> type) {
        LocalDateTime time = cell.value() instanceof LocalDateTime saved
                ? saved
                : cell.value() == null ? Dates.read(cell.text(), order, asker) : null;
        boolean timeAlone = cell.text().matches("\\d\\d?:.*");
        return TextNode.valueOf(
                time == null || timeAlone != (type == LocalTime.class)
                        ? cell.text()
                        : (timeAlone
                                        ? time.toLocalTime()
                                        : type != LocalDateTime.class
                                                        && time.toLocalTime().equals(LocalTime.MIDNIGHT)
                                                ? time.toLocalDate()
                                                : time)
                                .toString());
    }
}
