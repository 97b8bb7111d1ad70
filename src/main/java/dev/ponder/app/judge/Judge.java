package dev.ponder.app.judge;

import dev.ponder.error.BadInputException;
import dev.ponder.internal.io.Lines;
import dev.ponder.internal.pack.Decider;
import dev.ponder.internal.pack.Solution;
import dev.ponder.internal.text.Spelling;
import dev.ponder.internal.text.Words;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/** An online judge's format: the pack that decides its cases, and what reads them. */
public record Judge(String name, String pack, BiConsumer<Rows, Consumer<Case>> reader) {
    private static final List<Judge> ALL = List.of(
            new Judge("poj1013", "coins", Poj1013::read),
            new Judge("poj1029", "coins", new FalseCoin(false)::read),
            new Judge("uva665", "coins", new FalseCoin(true)::read),
            new Judge("hdu1495", "pouring", Hdu1495::read),
            new Judge("poj3414", "pouring", TwoJugs.POJ3414::read),
            new Judge("uva571", "pouring", TwoJugs.UVA571::read),
            new Judge("uva10603", "pouring", Uva10603::read));

    /** A case that has been read. It throws if it cannot be decided, and any thread may decide it. */
    public interface Case {
        Ruling decideWith(Decider rules);
    }

    /** The judge's output for a case, and the decision behind it. */
    public record Ruling(String output, Solution<?> decided) {}

    /** Hands over each case as it is read. It stops, by throwing, at one that is malformed. */
    public void read(Lines input, Consumer<Case> cases) {
        reader.accept(new Rows(input), cases);
    }

    public static Judge named(String name) {
        return ALL.stream()
                .filter(judge -> judge.name.equalsIgnoreCase(name))
                .findFirst()
                .orElseThrow(() -> new BadInputException("there is no judge format " + Words.quote(name) + "; "
                        + Spelling.hint(name, ALL.stream().map(Judge::name).toList())));
    }
}
