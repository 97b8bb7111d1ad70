package dev.ponder.internal.packs.coins.notation;

import dev.ponder.coins.Voiding;
import dev.ponder.error.BadInputException;
import dev.ponder.internal.text.Spelling;
import dev.ponder.internal.text.TypedText;
import dev.ponder.internal.text.Words;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * What a table's further columns are for. Their names count in any letter case.
 *
 * @param id the one that names the weighings, if that is not {@code id}
 * @param by the one that splits the rows into lots
 * @param ignored those that are only notes, whatever they look like
 * @param readByRules whether the loaded rules may set rows aside by a column
 * @param offered whether the user has options for all this, which a message may then name
 */
public record ColumnUses(
        @Nullable String id,
        @Nullable String by,
        List<Voiding> voidings,
        List<String> ignored,
        Predicate<String> readByRules,
        boolean offered) {
    public static final ColumnUses NONE = new ColumnUses(null, null, List.of(), List.of(), any -> false, false);

    public ColumnUses {
        id = id == null ? null : name(id);
        by = by == null ? null : name(by);
        voidings = voidings.stream()
                .map(each -> new Voiding(
                        name(each.note()), TypedText.plain(each.text()).strip()))
                .toList();
        ignored = ignored.stream().map(ColumnUses::name).toList();
    }

    private static String name(String written) {
        return StringUtils.normalizeSpace(TypedText.plain(written)).toLowerCase(Locale.ROOT);
    }

    /** Returns the columns that were given some use other than naming the weighings. */
    Stream<String> notes() {
        return Stream.of(Stream.ofNullable(by), voidings.stream().map(Voiding::note), ignored.stream())
                .flatMap(names -> names);
    }

    void requireIn(@Nullable Table table) {
        Stream.concat(Stream.ofNullable(id), notes())
                .filter(name -> table == null || !table.header().contains(name))
                .findFirst()
                .ifPresent(name -> {
                    throw new BadInputException("there is no column " + Words.quote(name) + "; "
                            + (table == null
                                    ? "expected a table under a header"
                                    : Spelling.hint(name, table.header())));
                });
    }
}
