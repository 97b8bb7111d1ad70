package dev.ponder.audit;

import dev.ponder.app.server.Service;
import dev.ponder.app.server.ServiceSettings;
import dev.ponder.testing.Client;
import dev.ponder.testing.Fixtures;
import dev.ponder.testing.Outcome;
import dev.ponder.testing.Services;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.lang3.ArrayUtils;

/** A service that decides loans for the caller shop, with the callers audit and privacy too, and that signs its receipts. */
final class Bank implements AutoCloseable {
    static final String LOANS = "/v1/packs/loans/decisions";
    static final String RULES = """
        package loans;
        declare Applicant @given id : String  score : int  street : String end
        declare Noted id : String end
        declare Award @answer id : String end
        declare Refusal @answer id : String end
        rule "=Note" when Applicant( $id : id, score > 800 ) then insert( new Noted( $id ) ); end
        rule "Award" when Applicant( $id : id, score >= 600 ) then insert( new Award( $id ) ); end
        rule "Refuse" when Applicant( $id : id ) not Award( id == $id ) then insert( new Refusal( $id ) ); end
        rule "Throw" when Applicant( $score : score < 0 ) then Integer.parseInt( "x" + $score ); end
        """;

    final Path folder;
    final String log;
    final String callers;
    final String key;
    final Service service;
    final Client client;
    final Map<String, String> tokens = new HashMap<>();

    Bank(Path folder, String log) {
        this.folder = folder;
        this.log = log;
        this.callers = folder + "/callers.txt";
        this.key = folder + "/key.pem";
        Fixtures.write(folder, "rules/loans/loans.drl", RULES);
        Fixtures.write(folder, "rules/loans/pack.yaml", "semantics: ponder\nsubject: Applicant.id\n");
        Fixtures.write(
                folder,
                "rules/loans/cases/a.yaml",
                "- name: Good\n  problem: " + problem("a", 700)
                        + "\n  fires: [Award]\n  expect: {status: concluded}\n");
        Map.of("shop", "decide", "audit", "read", "privacy", "erase,decide")
                .forEach((name, roles) -> tokens.put(
                        name,
                        Outcome.of("", "callers", "add", name, "--roles", roles, "--callers", callers)
                                .out()
                                .strip()));
        tokens.put("shared", "s3cret");
        Outcome.of("", "log", "keygen", key);
        service = Services.start(
                log,
                "s3cret",
                List.of("loans"),
                new ServiceSettings.Trust(Path.of(callers), Path.of(key)),
                folder.resolve("rules"));
        client = new Client(service.address());
    }

    static String problem(String id, int score) {
        return Fixtures.quoted("{'facts':[{'type':'Applicant','id':'%s','score':%d,'street':'%1$s Lane'}]}")
                .formatted(id, score);
    }

    Client.Answer post(String caller, String path, String body, String... headers) {
        return client.post(path, body, ArrayUtils.addAll(headers, "Authorization", "Bearer " + tokens.get(caller)));
    }

    Client.Answer decide(String id, int score, String... headers) {
        return post("shop", LOANS, problem(id, score), headers);
    }

    Client.Answer get(String caller, String path) {
        return client.get(path, "Authorization", "Bearer " + tokens.get(caller));
    }

    /** Returns the numbers of the records that a query finds. */
    List<Integer> find(String query) {
        return get("audit", "/v1/decisions?" + query)
                .json()
                .get("decisions")
                .valueStream()
                .map(each -> each.get("number").asInt())
                .toList();
    }

    Outcome log(String... words) {
        return Outcome.of("", ArrayUtils.addAll(ArrayUtils.insert(0, words, "log"), "--log", log));
    }

    /** Changes the rules, and waits until that is live. */
    void edit(String drl) {
        String before = get("audit", "/v1/packs").at("/packs/0/hash");
        Fixtures.write(folder, "rules/loans/loans.drl", drl);
        Services.eventually(() -> !get("audit", "/v1/packs").at("/packs/0/hash").equals(before));
    }

    void sql(String statement) throws SQLException {
        try (Connection connection = DriverManager.getConnection(log.startsWith("jdbc:") ? log : "jdbc:sqlite:" + log);
                Statement sql = connection.createStatement()) {
            sql.execute(statement);
        }
    }

    @Override
    public void close() {
        service.close();
    }
}
