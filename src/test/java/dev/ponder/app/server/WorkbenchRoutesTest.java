package dev.ponder.app.server;

import static dev.ponder.testing.Fixtures.quoted;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import dev.ponder.internal.json.Json;
import dev.ponder.testing.Client;
import dev.ponder.testing.Client.Answer;
import dev.ponder.testing.Fixtures;
import dev.ponder.testing.Outcome;
import dev.ponder.testing.Services;
import dev.ponder.testing.Workbooks;
import java.io.IOException;
import java.net.http.HttpRequest.BodyPublishers;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.ArrayUtils;
import org.apache.poi.xssf.usermodel.XSSFWorkbook;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The routes for forms, tables of cases, reports and comparisons. */
@Tag("slow")
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class WorkbenchRoutesTest {
    private static final String TABLES = "/v1/packs/loans/tables";
    private static final String HEADER = "Id,Score,Amount,Months,Income\n";
    private static final String TREE = """
        package trees;
        import java.time.*;
        import java.util.*;
        declare Leaf  colour : String end
        declare Needle extends Leaf  length : double end
        declare Tree
            name : String  planted : Date  watered : LocalTime  height : int = 3 @min(1) @max(90)  rings : Long
            leaves : List<Leaf>  tags : Map<String, Integer>  parent : Tree  type : String  anything : Object
        end
        declare Seen @answer  name : String end
        rule "See" when Tree( $n : name ) then insert( new Seen( $n ) ); end
        """;

    private Path folder;
    private Service service;
    private Client client;

    @BeforeAll
    void start(@TempDir Path temporary) {
        folder = temporary;
        Fixtures.write(folder, "mine/trees/trees.drl", TREE);
        Fixtures.write(folder, "mine/trees/pack.yaml", "semantics: drools\ngiven: [Tree, java.lang.String]\n");
        service = Services.start(
                folder, folder.resolve("mine"), Path.of("examples/lending"), Path.of("examples/rules/river-crossing"));
        client = new Client(service.address());
    }

    @AfterAll
    void stop() {
        service.close();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            loans   | true  | {'facts': [{'type': 'Application', 'id': 'a', 'score': 300, 'amount': '1.50', 'months': 1, 'income': 0}]}
            loans   | false | {'facts': [{'type': 'Application', 'id': 'a', 'score': 299, 'amount': 1, 'months': 1, 'income': 0}]}
            loans   | false | {'facts': [{'type': 'Application', 'id': 'a', 'score': 300.5, 'amount': 1, 'months': 1, 'income': 0}]}
            loans   | false | {'facts': [{'type': 'Application', 'id': 'a', 'score': 300, 'amount': 1, 'months': 1}]}
            loans   | false | {'facts': [{'type': 'Offer', 'id': 'a', 'percent': 1}]}
            loans   | false | {'facts': [], 'coins': []}
            trees   | true  | {'facts': [{'type': 'Tree', 'name': null, 'planted': '2020-01-01T00:00:00Z', 'watered': '09:30', 'type_': 'oak'}]}
            trees   | true  | {'facts': [{'type': 'Tree', '@id': 'a', 'parent': {'parent': {}}}, {'type': 'Tree', 'parent': {'@ref': 'a'}}]}
            trees   | true  | {'facts': [{'type': 'Tree', 'leaves': [{'colour': 'red'}, {'type': 'Needle', 'length': 1.5}, null]}]}
            trees   | true  | {'facts': [{'type': 'Tree', 'tags': {'a': 1}, 'anything': [1, 'x']}, {'type': 'String', 'value': 's'}]}
            trees   | false | {'facts': [{'type': 'Tree', 'leaves': [{'length': 1.5}]}]}
            trees   | false | {'facts': [{'type': 'Tree', 'tags': {'a': 'x'}}]}
            trees   | false | {'facts': [{'type': 'Tree', 'height': 91}]}
            trees   | false | {'facts': [{'name': 'untyped'}]}
            coins   | true  | {'coins': ['A', 'B'], 'weighings': [{'left': ['A'], 'right': ['B'], 'result': 'up'}]}
            coins   | false | {'weighings': [{'left': ['A'], 'right': ['B'], 'result': 'sideways'}]}
            coins   | false | {'tap': true}
            coins   | false | {'fakes': 2}
            fakes   | true  | {'fakes': {'min': 0, 'max': 2}, 'lies': 1, 'genuine': ['A'], 'find': 'name'}
            fakes   | false | {'fakes': 'two'}
            pouring | true  | {'vessels': [{'capacity': 2, 'amount': 2}, {'capacity': 1}], 'goal': {'split': 2}}
            pouring | false | {'vessels': [{'capacity': -2}], 'goal': {'split': 1}}
            """)
    void aPacksSchemaAllowsWhatThePackDoes(String pack, boolean allowed, String problem) {
        Schema schema = SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_2020_12)
                .getSchema(client.get("/v1/packs/" + pack + "/schema").json());
        Answer trial = client.unchecked().post("/v1/packs/" + pack + "/previews", quoted(problem));
        assertThat(trial.status()).as(trial.body()).isEqualTo(allowed ? 200 : 400);
        assertThat(schema.validate(Fixtures.json(problem)).isEmpty()).isEqualTo(allowed);
        if (allowed) {
            assertThat(schema.validate(trial.json().get("problem"))).isEmpty();
        }
    }

    @Test
    void aSchemaHasDefaultsAndFormats() {
        JsonNode tree = client.get("/v1/packs/trees/schema").json().at("/$defs/Tree/properties");
        assertThat(tree.get("height"))
                .isEqualTo(Fixtures.json("{'type': ['integer', 'null'], 'minimum': 1, 'maximum': 90, 'default': 3}"));
        assertThat(tree.findValuesAsText("format")).containsExactly("date-time", "time-local");
        assertThat(client.get("/v1/packs/tree/schema").code()).isEqualTo("404 not-found");
    }

    /** The client holds each reply, and the problem in it, against openapi.json. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            fakes   | /answer/weight         | null      | {'coins': ['A', 'B'], 'fakes': {'min': 0, 'max': 1}, 'weighings': [{'left': ['A'], 'right': ['B'], 'result': 'even'}]}
            fakes   | /answer/marks/B        | "false"   | {'coins': ['A', 'B', 'C'], 'fakes': 2, 'genuine': ['A'], 'find': 'name'}
            fakes   | /answer/candidates/0/lies | [1]    | {'coins': ['A', 'B', 'C'], 'fake': 'light', 'lies': 1, 'weighings': [{'left': ['A'], 'right': ['B'], 'result': 'even'}]}
            fakes   | /answer/next/atLeast   | 1         | {'coins': ['A', 'B', 'C'], 'fake': 'light', 'advise': true}
            coins   | /answer/setAside/0/id  | "W-1"     | {'void': [{'note': 's', 'text': 'x'}], 'by': 'lot', 'weighings': [{'left': ['A'], 'right': ['B'], 'result': 'up', 'id': 'W-1', 'notes': {'s': 'x', 'lot': '7', 'who': 'day'}}]}
            pouring | /problem/goal/total    | 2         | {'vessels': [{'capacity': 3, 'amount': 3}, {'capacity': 1}], 'drain': true, 'goal': {'total': 2}}
            """)
    void fakesLabRecordsAndATotalFitTheDocument(String pack, String pointer, String value, String problem) {
        Answer made = client.post("/v1/packs/" + pack + "/decisions", quoted(problem));
        assertThat(made.json().at(pointer)).as(made.body()).hasToString(value);
        assertThat(client.get(made.header("Location") + "/explanation?format=digest")
                        .at("/check/status"))
                .isEqualTo("certified");
    }

    @Test
    void aLabsTableKeepsItsIdsAndNotesAndIsOneLot() {
        String table = "coins: A-C\nid,left,right,result,lot\nW-1,A,B,up,7\n";
        assertThat(client.post("/v1/weighings", table).json().at("/weighings/0"))
                .isEqualTo(Fixtures.json(
                        "{'left': ['A'], 'right': ['B'], 'result': 'left-heavy', 'id': 'W-1', 'notes': {'lot': '7'}}"));
        ObjectNode lots = Json.object().put("weighings", table + "W-2,A,C,up,8");
        assertThat(client.post("/v1/coins", lots.deepCopy().put("by", "lot").toString())
                        .at("/detail"))
                .startsWith("the table has 2 lots");
        lots.putArray("ignore").add("lot");
        assertThat(client.post("/v1/coins", lots.toString()).json().get("weighings"))
                .hasSize(2);
    }

    private static ObjectNode table(byte[] bytes) {
        return Json.object().put("each", "Application").put("table", bytes);
    }

    private static ObjectNode table(String text) {
        return table(text.getBytes(StandardCharsets.UTF_8));
    }

    @Test
    void aWorkbookGivesTheAnswersThatTheCommandLineDoes() throws IOException {
        Path book = folder.resolve("cases.xlsx");
        try (XSSFWorkbook cases = new XSSFWorkbook()) {
            Workbooks.fill(
                    cases.createSheet("March"),
                    "Id|Score|Amount|Months|Income\na|700|4000|24|30000\nb|500|4000|24|30000");
            Workbooks.fill(cases.createSheet("April"), "Id|Score|Amount|Months|Income\nc|800|4000|24|30000");
            Workbooks.save(book, cases);
        }
        ObjectNode request = table(Files.readAllBytes(book));
        assertThat(client.post(TABLES, request.toString()).at("/detail"))
                .contains("\"March\" and \"April\"", "the setting \"sheet\"");
        assertThat(client.post(TABLES, request.put("sheet", "March").toString()).at("/csv"))
                .hasLineCount(3)
                .isEqualTo(Outcome.of(
                                "",
                                "decide",
                                "loans",
                                book.toString(),
                                "--each",
                                "Application",
                                "--sheet",
                                "March",
                                "--rules",
                                "examples/lending",
                                "--format",
                                "csv")
                        .out());
    }

    @Test
    void aBadRowIsThatRowsErrorAndNothingIsLogged() {
        String before = client.get("/v1/decisions?include=all").body();
        Answer reply = client.post(
                TABLES, table(HEADER + "a,900,1,1,9\nb,x,1,1,9\n=c,700,1,1,9\n").toString());
        assertThat(reply.at("/rows/0/error")).isEqualTo("the table, B2: score is 900; expected at most 850");
        assertThat(reply.at("/rows/0/fact/score")).isEqualTo("900");
        assertThat(reply.at("/rows/1/error")).contains("B3", "not a number");
        assertThat(reply.at("/csv")).endsWith("\n3,Offer,'=c,6.9,,\n");
        assertThat(client.post(
                                TABLES + "?max-firings=1",
                                table(HEADER + "c,700,1,1,9").toString())
                        .at("/rows/0/error"))
                .contains("limit");
        assertThat(client.get("/v1/decisions?include=all").body()).isEqualTo(before);
    }

    @Test
    void aTableTakesAnEncodingSharedFactsAndASearch() {
        ObjectNode latin = table((HEADER + "Zoë,700,1,1,9").getBytes(StandardCharsets.ISO_8859_1));
        assertThat(client.post(TABLES, latin.toString()).body()).contains("the setting \\\"encoding\\\"");
        latin.put("encoding", "windows-1252").set("with", Fixtures.parse(application("shared", 500)));
        assertThat(client.post(TABLES, latin.toString())
                        .json()
                        .at("/rows/0/answer")
                        .findValuesAsText("id"))
                .containsExactlyInAnyOrder("Zoë", "shared");
        Answer search = client.post(
                "/v1/packs/river/tables",
                table("guards,prisoners,seats\n3,3,2").put("each", "Party").toString());
        assertThat(search.at("/rows/0/headline")).isEqualTo("Solved in 11 moves.");
        assertThat(search.json().has("csv")).isFalse();
    }

    @Test
    void aTableThatCannotBeReadOrIsTooLongIsRefusedWhole() {
        Map.of(
                        table("x").put("table", "not Base64!"), "is not Base64",
                        table("a,b\n1,2"), "there is no header",
                        table(""), "there is no header",
                        table("PK\u0003\u0004 torn"), "cannot be read as a workbook",
                        table(new byte[] {(byte) 0xd0, (byte) 0xcf, 0x11, (byte) 0xe0}), "is an .xls file",
                        table(HEADER).put("each", "Aplication"), "did you mean \"Application\"",
                        table(HEADER).put("decimal", ";"), "expected . or ,",
                        table(HEADER + "a,x,1,1,1\n".repeat(10_001)), "over the limit of 10,000 rows")
                .forEach((request, cause) -> assertThat(
                                client.post(TABLES, request.toString()).at("/detail"))
                        .contains(cause));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {'list': '3'}                                 | 1;2;3
            {'list': ' 3 Coins '}                         | 1;2;3
            {'list': '1 to 3'}                            | 1;2;3
            {'list': 'A to B, c08 THROUGH c09'}           | A;B;c08;c09
            {'list': '#1 to #3'}                          | #1;#2;#3
            {'list': '12,'}                               | 12
            {'list': 'sent to lab, kept # 2'}             | sent to lab;kept # 2
            {'coins': ['1-3', 'a, b']}                    | 1-3;a, b
            {'list': 'A-L', 'weighings': 'Coins: 1 to 3'} | 1;2;3
            """)
    void aListOfCoinsIsReadAsItIsMeant(String request, String coins) {
        assertThat(client.post("/v1/coins", quoted(request))
                        .json()
                        .get("coins")
                        .valueStream()
                        .map(JsonNode::asText))
                .containsExactly(coins.split(";", -1));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {'list': '1 to L'}                      | /list      | joins no range
            {'list': '9 to 1'}                      | /list      | runs backwards
            {'list': 'A B # C'}                     | /list      | stands alone
            {'list': 'A, A'}                        | /list      | "A"
            {'list': 'A-C', 'pans': ['AB', 'Z']}    | /pans/1    | no coin "Z"
            {'list': 'A-C', 'weighings': 'A BC up'} | /weighings | line 1
            """)
    void aMistakeInAFormForCoinsNamesItsField(String request, String pointer, String cause) {
        Answer refusal = client.post("/v1/coins", quoted(request));
        assertThat(refusal.at("/pointer")).isEqualTo(pointer);
        assertThat(refusal.at("/detail")).contains(cause);
    }

    private static String application(String id, int score) {
        return quoted(
                        "{'facts':[{'type':'Application','id':'%s','score':%d,'amount':4000,'months':24,'income':30000}]}")
                .formatted(id, score);
    }

    private String decide(String subject, int score) {
        return client.post("/v1/packs/loans/decisions", application("a", score), "Ponder-Subject", subject)
                .at("/id");
    }

    private JsonNode printed(String... command) {
        return Fixtures.parse(
                Outcome.of("", ArrayUtils.addAll(command, "--format", "json", "--log", folder + "/ponder.db"))
                        .out());
    }

    @Test
    void theReportAndADiffAreThoseOfTheCommandLine() {
        String refused = decide("diff", 500);
        String offered = decide("diff", 700);
        assertThat(client.get("/v1/report?subject=diff").json())
                .isEqualTo(printed("log", "report", "--subject", "diff"));
        assertThat(client.get("/v1/report?subject=diff").json().get("concluded"))
                .isEqualTo(Fixtures.json("{'Offer': 1, 'Refusal': 1}"));
        assertThat(client.get("/v1/decisions/" + refused + "/diff/" + offered).json())
                .isEqualTo(printed("log", "diff", refused, offered, "--rules", "examples/lending"));
        Answer again = client.get("/v1/decisions/" + offered + "/replay");
        assertThat(List.of(again.at("/cause/in"), again.at("/today/headline")))
                .containsExactly("none", "Concluded 1 Offer.");

        String coins = client.post(Client.COINS, "{}").at("/id");
        assertThat(client.get("/v1/decisions/" + refused + "/diff/" + coins).at("/detail"))
                .endsWith("expected two of one pack");
        client.post("/v1/erasures", quoted("{'id': '" + refused + "', 'why': 'Request 1'}"));
        assertThat(client.get("/v1/decisions/" + offered + "/diff/" + refused).code())
                .isEqualTo("410 erased");
        assertThat(client.get("/v1/decisions/" + refused + "/replay").code()).isEqualTo("410 erased");
        assertThat(client.get("/v1/decisions?id=" + refused).json().get("decisions"))
                .isEmpty();
        assertThat(client.get("/v1/decisions?include=all&id=" + refused).at("/decisions/0/answer/status"))
                .isEqualTo("erased");
    }

    @Test
    void aFilteredListingPagesBackThroughTheSamePages() {
        for (int i = 0; i < 14; i++) {
            decide(i % 2 == 0 ? "paged" : "other", 700);
        }
        String listing = "/v1/decisions?subject=paged&limit=2&cursor=";
        List<JsonNode> pages = Stream.iterate(
                        client.get(listing).json(),
                        Objects::nonNull,
                        page -> page.get("next").isNull()
                                ? null
                                : client.get(listing + page.get("next").asText())
                                        .json())
                .toList();
        assertThat(pages).hasSize(4);
        assertThat(pages.get(0).get("previous").isNull()).isTrue();
        for (int i = 1; i < pages.size(); i++) {
            assertThat(client.get(listing + pages.get(i).get("previous").asText())
                            .json())
                    .isEqualTo(pages.get(i - 1));
        }
    }

    @Test
    void aDigestHasWhyNotAndTheValuesCompared() {
        String previews = "/v1/packs/loans/previews?format=";
        JsonNode digest = client.post(previews + "digest&why-not=Offer", application("a", 588))
                .json();
        JsonNode whole = client.post(previews + "json&why-not=Offer", application("a", 588))
                .json();
        assertThat(List.of("lead", "blocked", "wouldTake"))
                .allSatisfy(field -> assertThat(digest.get(field)).isNotEmpty().isEqualTo(whole.get(field)));
        Answer offered = client.post(previews + "digest", application("a", 700));
        assertThat(offered.at("/groups/1/checks/0")).isEqualTo("score >= 670 (score is 700)");
        assertThat(offered.json().get("statedBy")).hasToString("[3]");
    }

    @Test
    void eachRouteNeedsItsRole(@TempDir Path other) {
        CallersFile callers = new CallersFile(other.resolve("callers.txt"));
        Map<String, String> tokens = Stream.of("decide", "read", "erase")
                .collect(Collectors.toMap(
                        role -> role, role -> "Bearer " + callers.add(role, CallersFile.rolesIn(role))));
        try (Service guarded =
                Services.start(other + "/log.db", null, List.of(), new ServiceSettings.Trust(callers.path(), null))) {
            Client caller = new Client(guarded.address());
            Function<String, List<String>> allowed = route -> tokens.keySet().stream()
                    .filter(role -> caller.send(
                                            route.split(" ", -1)[0],
                                            route.split(" ", -1)[1],
                                            BodyPublishers.noBody(),
                                            "Authorization",
                                            tokens.get(role))
                                    .status()
                            != 403)
                    .toList();
            assertThat(allowed.apply("GET /v1/packs/coins/schema")).containsExactlyInAnyOrder("decide", "read");
            assertThat(List.of("GET /v1/report", "GET /v1/decisions/a/diff/b", "GET /v1/decisions/a/replay"))
                    .allSatisfy(route -> assertThat(allowed.apply(route)).containsExactly("read"));
            assertThat(List.of("POST /v1/coins", "POST /v1/packs/coins/tables"))
                    .allSatisfy(route -> assertThat(allowed.apply(route)).containsExactly("decide"));
            assertThat(caller.get("/v1/packs", "Authorization", tokens.get("read"))
                            .json()
                            .get("caller"))
                    .isEqualTo(Fixtures.json("{'name': 'read', 'roles': ['read']}"));
        }
    }

    @Test
    void aRowThatLooksVoidIsNeverTakenInSilence(@TempDir Path other) throws Exception {
        String table = "coins: A-C\nid,left,right,result,status\nW-1,A,B,up,Void\n";
        Path house = Fixtures.write(other.resolve("house"), "weighings/house.drl", Fixtures.COINS_HEADER + """
        rule "Void" when $w : Weighing( notes["status"] == "VOID" ) then insert( new SetAside( $w, "void" ) ); end
        """);

        assertThat(client.post("/v1/weighings", table).at("/detail")).contains("may not be meant to count");
        try (Service reading = Services.start(other, house)) {
            assertThat(new Client(reading.address())
                            .post(
                                    "/v1/coins",
                                    Json.object().put("weighings", table).toString())
                            .at("/remarks/0"))
                    .isEqualTo("Weighing W-1 looks void, and counts unless a rule sets it aside.");
        }
    }
}
