package dev.ponder.app.sheets;

import dev.ponder.internal.codec.FactClass;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** The fields of a type that the columns of a table may name, in any letter case and with any spaces. */
final class Header {
    private static final int DEEPEST = 4;

    final Class<?> type;

    /** A column's field. Its path has the names that JSON gives them. */
    record Column(int index, List<String> path, Class<?> type) {
        String name() {
            return String.join(".", path);
        }
    }

    Header(Class<?> type) {
        this.type = type;
    }

    static String plain(String name) {
        return Normalizer.normalize(name, Normalizer.Form.NFKC)
                .toLowerCase(Locale.ROOT)
                .replaceAll("[\\s_-]", "");
    }

    int score(SheetRow row) {
        return (int) row.cells().stream()
                .flatMap(cell -> find(0, cell.text()).stream())
                .map(Column::path)
                .distinct()
                .count();
    }

    Optional<Column> find(int index, String title) {
        List<String> path = new ArrayList<>();
        Class<?> owner = type;
        for (String name : title.split("\\.", -1)) {
            List<FactClass.Property> fields = FactClass.of(owner).fields().stream()
                    .filter(field -> plain(field.name()).equals(plain(name)))
                    .toList();
            FactClass.Property field = fields.size() == 1
                    ? fields.get(0)
                    : FactClass.of(owner).field(name).orElse(null);
            if (field == null || !hasFields(owner)) {
                return Optional.empty();
            }
            path.add(FactClass.Property.key(field.name()));
            owner = field.rawType();
        }
        return Optional.of(new Column(index, path, owner));
    }

    private static boolean hasFields(Class<?> type) {
        return !FactClass.isPlatform(type) && !type.isEnum() && !type.isArray();
    }

    /** Returns the fields that some columns leave without a value. */
    List<String> unfilled(List<Column> columns) {
        return fieldsOf(type, "", DEEPEST)
                .filter(field -> columns.stream().noneMatch(column -> (field + ".").startsWith(column.name() + ".")))
                .toList();
    }

    private static Stream<String> fieldsOf(Class<?> owner, String prefix, int depth) {
        return FactClass.of(owner).fields().stream()
                .flatMap(field -> hasFields(field.rawType()) && depth > 1
                        ? fieldsOf(field.rawType(), prefix + FactClass.Property.key(field.name()) + ".", depth - 1)
                        : Stream.of(prefix + FactClass.Property.key(field.name())));
    }
}
