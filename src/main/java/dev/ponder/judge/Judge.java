package dev.ponder.judge;

import dev.ponder.Decided;
import dev.ponder.Ponder;
import dev.ponder.error.BadInputException;
import dev.ponder.text.Lines;
import dev.ponder.text.Spelling;
import dev.ponder.text.Words;
import java.util.List;
import java.util.Locale;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/** An online judge's format. */
public interface Judge {
    /** The formats' names. */
    List<String> NAMES = List.of("poj1013", "poj1029", "uva665", "hdu1495", "poj3414", "uva571", "uva10603");

    /** Returns the name of the pack that decides its cases. */
    String pack();

    /** A case that has been read. It throws if it cannot be decided, and any thread may decide it. */
    interface Case {
        Ruling decideWith(Ponder ponder);
    }

    /** The judge's output for a case, and the decision behind it. */
    record Ruling(String output, Decided<?> decided) {}

    /** Hands over each case as it is read. It stops, by throwing, at one that is malformed. */
    void read(Lines input, Consumer<Case> cases);

    /** Decides each case as it is read, on this thread. */
    default void run(Lines input, Ponder ponder, BiConsumer<String, Decided<?>> answers) {
        read(input, next -> {
            Ruling ruling = next.decideWith(ponder);
            answers.accept(ruling.output(), ruling.decided());
        });
    }

    static Judge named(String name) {
        return switch (name.toLowerCase(Locale.ROOT)) {
            case "poj1013" -> new Poj1013();
            case "poj1029" -> new FalseCoin(false);
            case "uva665" -> new FalseCoin(true);
            case "hdu1495" -> new Hdu1495();
            case "poj3414" -> TwoJugs.POJ3414;
            case "uva571" -> TwoJugs.UVA571;
            case "uva10603" -> new Uva10603();
            default ->
                throw new BadInputException(
                        "there is no judge format " + Words.quote(name) + "; " + Spelling.hint(name, NAMES));
        };
    }
}
