package dev.ponder.internal.packs;

import dev.ponder.decision.Decision;
import dev.ponder.explain.Explanation;
import dev.ponder.internal.model.PackFile;
import dev.ponder.internal.pack.Explainer;
import dev.ponder.internal.pack.Pack;
import dev.ponder.internal.packs.coins.CoinPack;
import dev.ponder.internal.packs.fakes.FakesPack;
import dev.ponder.internal.packs.own.DeductionPack;
import dev.ponder.internal.packs.own.OwnPack;
import dev.ponder.internal.packs.own.SearchPack;
import dev.ponder.internal.packs.pouring.PouringPack;
import dev.ponder.internal.render.Markup;
import java.util.List;
import java.util.stream.Stream;

/** The list of the packs. A new shipped pack is a folder beside this file, and an entry here. */
public final class Packs {
    public static final List<Pack<?, ?>> SHIPPED = List.of(CoinPack.INSTANCE, PouringPack.INSTANCE, FakesPack.INSTANCE);

    private Packs() {}

    public static List<String> shippedNames() {
        return SHIPPED.stream().map(pack -> pack.spec().name()).toList();
    }

    /** Returns the pack that made a decision. A user's may have the name of a shipped one. */
    public static Pack<?, ?> of(Decision decision) {
        return SHIPPED.stream()
                .filter(pack -> !OwnPack.hasMade(decision))
                .filter(pack -> pack.spec().name().equals(decision.pack()))
                .findFirst()
                .orElseGet(() -> OwnPack.of(decision));
    }

    public static Explainer explainer(Decision decision) {
        return of(decision).explainer(decision);
    }

    public static Markup draw(Explanation explanation) {
        return explainer(explanation.decision()).draw(explanation.steps());
    }

    /** Returns each {@code status} that any pack's answer may have. */
    public static List<String> statuses() {
        return Stream.concat(
                        SHIPPED.stream(),
                        Stream.of(new SearchPack("", PackFile.NONE), new DeductionPack("", PackFile.NONE)))
                .flatMap(pack -> pack.statuses().stream())
                .distinct()
                .toList();
    }
}
