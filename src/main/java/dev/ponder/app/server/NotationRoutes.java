package dev.ponder.app.server;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.ponder.app.server.Dispatcher.Call;
import dev.ponder.coins.CoinProblem;
import dev.ponder.coins.Fake;
import dev.ponder.error.BadInputException;
import dev.ponder.internal.PackCatalog;
import dev.ponder.internal.io.Encoding;
import dev.ponder.internal.io.Lines;
import dev.ponder.internal.io.ProblemText;
import dev.ponder.internal.json.Field;
import dev.ponder.internal.json.Json;
import dev.ponder.internal.packs.coins.CoinJson;
import dev.ponder.internal.packs.coins.CoinPack;
import dev.ponder.internal.packs.coins.LabReport;
import dev.ponder.internal.packs.coins.notation.CoinList;
import dev.ponder.internal.packs.coins.notation.CoinNames;
import dev.ponder.internal.packs.coins.notation.ColumnUses;
import dev.ponder.internal.packs.coins.notation.TypedProblem;
import dev.ponder.internal.text.TypedText;
import dev.ponder.internal.text.Words;
import java.io.ByteArrayInputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The routes that read coins and weighings as people type them, and decide nothing. */
record NotationRoutes(Dispatcher dispatcher) {
    private static final int MOST_PANS = 16;
    private static final Pattern COINS_LINE = Pattern.compile("(?im)^[\\h,;|\"]*+coins\\h*+:");

    void addTo(Routes routes) {
        routes.post("/v1/weighings", dispatcher.route(NotationRoutes::weighings, List.of()));
        routes.post("/v1/coins", dispatcher.route(NotationRoutes::parts, List.of()));
    }

    private static Reply weighings(Call call) {
        Lines typed = RequestBody.lines(call.context(), call.permit());
        return call.permit().work(() -> Reply.of(toJson(read(typed, null, ColumnUses.NONE, ""))));
    }

    private static TypedProblem read(Lines typed, @Nullable List<String> coins, ColumnUses uses, String wanted) {
        List<TypedProblem> lots = TypedProblem.readLots(typed, coins, Fake.EITHER, "a line", uses);
        List<String> names = lots.stream()
                .map(lot -> lot.problem()
                        .by()
                        .map(column -> lot.problem().weighings().get(0).notes().get(column))
                        .orElse(""))
                .toList();
        int chosen = IntStream.range(0, lots.size())
                .filter(i -> wanted.isEmpty() ? lots.size() == 1 : names.get(i).equalsIgnoreCase(wanted))
                .findFirst()
                .orElseThrow(() -> new BadInputException("the table has " + Words.count(lots.size(), "lot") + ", "
                        + Words.and(names.stream().map(Words::quote).toList()) + "; expected one of them named, as in "
                        + uses.by() + "=" + Words.shorten(names.get(0))));
        return lots.get(chosen);
    }

    private static ObjectNode toJson(TypedProblem typed) {
        return CoinPack.INSTANCE
                .writeProblem(new CoinPack.Question(typed.problem(), false))
                .retain("coins", "weighings");
    }

    /** A column that the live rules read needs no option. */
    private static ColumnUses usesOf(Field body, Call call) {
        String pack = body.get("pack").or("coins", Field::text);
        PackCatalog catalog = call.rules().catalog();
        return new ColumnUses(
                null,
                body.get("by").isPresent() ? body.get("by").text() : null,
                CoinJson.voidingsIn(body),
                body.get("ignore").items().stream().map(Field::text).toList(),
                column -> catalog.has(pack)
                        && LabReport.readBy(catalog.pack(pack).source()).test(column),
                true);
    }

    /** The fields of a form come apart, so that no name can be taken for a comment or a line of its own. */
    private static Reply parts(Call call) {
        ProblemText text = RequestBody.problem(call.context(), call.permit());
        return call.permit().work(() -> {
            Field body = Field.root(text.read(Field::node), "the request")
                    .only("list", "coins", "weighings", "pans", "pack", "void", "ignore", "by", "lot");
            String typed = body.get("weighings").or("", Field::text);
            List<String> named = COINS_LINE.matcher(typed).find() ? null : coinsIn(body);
            ColumnUses uses = usesOf(body, call);
            TypedProblem problem = within(
                    "/weighings",
                    () -> read(linesOf(typed), named, uses, body.get("lot").or("", Field::asName)));
            ObjectNode read = toJson(problem).set("remarks", Json.texts(problem.remarks()));
            problem.doubted()
                    .keySet()
                    .forEach(number -> read.withArrayProperty("remarks")
                            .add("Weighing "
                                    + problem.problem()
                                            .weighings()
                                            .get(number - 1)
                                            .label() + " looks void, and counts unless a rule sets it aside."));
            CoinNames names = new CoinNames(problem.problem().coins(), "");
            ArrayNode pans = read.putArray("pans");
            for (Field pan : body.get("pans").items()) {
                if (pans.size() == MOST_PANS) {
                    throw body.get("pans").error("has too many; expected at most " + MOST_PANS);
                }
                pans.add(Json.texts(within("/pans/" + pans.size(), () -> names.pan(TypedText.plain(pan.text())))));
            }
            return Reply.of(read);
        });
    }

    private static List<String> coinsIn(Field body) {
        return within(
                "/list",
                () -> CoinProblem.builder()
                        .coins(
                                body.get("coins").isPresent()
                                        ? body.get("coins").list(Field::asName)
                                        : namesIn(body.get("list").text()))
                        .build()
                        .coins());
    }

    private static List<String> namesIn(String list) {
        List<String> names = CoinList.parse(list);
        if (names.contains("#")) {
            throw new BadInputException("a \"#\" stands alone among the coins; expected it joined to a name, as in #3");
        }

        return names;
    }

    private static Lines linesOf(String typed) {

        return new Lines(
                "the request", new ByteArrayInputStream(typed.getBytes(StandardCharsets.UTF_8)), Encoding.FIXED);
    }

    /** Says in which field of the request a mistake is. */
    private static <T> T within(String pointer, Supplier<T> reading) {
        try {
            return reading.get();
        } catch (BadInputException e) {
            throw new BadInputException(String.valueOf(e.getMessage()), pointer);
        }
    }
}
