package dev.ponder.server;

import com.fasterxml.jackson.databind.JsonNode;
import dev.ponder.check.Checker;
import dev.ponder.check.Verification;
import dev.ponder.decision.Decision;
import dev.ponder.error.BadInputException;
import dev.ponder.explain.Digest;
import dev.ponder.explain.Explanation;
import dev.ponder.json.Json;
import dev.ponder.server.Desk.Call;
import dev.ponder.text.Words;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** How a request wants a decision told: its {@code format}, and any question about it. */
record Rendering(
        String format, @Nullable String why, @Nullable String whyNot) {
    private static final List<String> FORMATS = List.of("text", "json", "dot", "html", "digest");

    static Rendering of(QueryString query, String usualFormat) {
        Rendering wanted = new Rendering(
                query.read("format", Rendering::format).orElse(usualFormat), query.text("why"), query.text("why-not"));
        if (wanted.why != null && wanted.whyNot != null) {
            throw new BadInputException("there are two questions; expected why or why-not, but not both");
        }
        return wanted;
    }

    private static String format(String text) {
        String format = text.toLowerCase(Locale.ROOT);
        if (!FORMATS.contains(format)) {
            throw new BadInputException(Words.quote(text) + "; expected " + Words.or(FORMATS));
        }
        return format;
    }

    /** In JSON and with no question, a preview is the decision itself. */
    Reply preview(Decision decision, Call call) {
        return format.equals("json") && why == null && whyNot == null
                ? Reply.json(200, decision.toJson())
                : explain(decision, call);
    }

    /** Whoever can write the log can forge a record, hash and all. A digest has the checker's word in it already. */
    Reply explainLogged(Decision decision, Call call) {
        if (!format.equals("digest")) {
            Verification check = new Checker(call.limits()).verify(decision);
            if (check.status() == Verification.Status.REJECTED) {
                throw new Refusal(
                        Refusal.Kind.RECORD_DAMAGED,
                        "the checker rejects this decision, so it is not explained: " + check.message());
            }
        }
        return explain(decision, call);
    }

    private Reply explain(Decision decision, Call call) {
        Explanation explanation = Explanation.asked(decision, why, whyNot, () -> call.ponderFor(decision.pack()))
                .withWarningIfBroken();
        if (format.equals("digest")) {
            return Reply.of(
                    Digest.of(explanation).set("check", why == null && whyNot == null ? check(decision, call) : null));
        }
        StringBuilder text = new StringBuilder();
        try {
            String mediaType = switch (format) {
                case "json" -> {
                    explanation.writeJson(text);
                    text.append('\n');
                    yield Reply.JSON;
                }
                case "dot" -> {
                    explanation.writeDot(text);
                    yield "text/vnd.graphviz; charset=utf-8";
                }
                case "html" -> {
                    explanation.writeHtml(text);
                    yield "text/html; charset=utf-8";
                }
                default -> {
                    explanation.writeText(text);
                    yield "text/plain; charset=utf-8";
                }
            };
            return new Reply(200, mediaType, text.toString());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static JsonNode check(Decision decision, Call call) {
        Verification result = new Checker(call.limits()).verify(decision);
        return Json.object().put("status", Words.label(result.status())).put("message", result.message());
    }
}
