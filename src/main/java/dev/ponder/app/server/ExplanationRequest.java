package dev.ponder.app.server;

import com.fasterxml.jackson.databind.JsonNode;
import dev.ponder.app.server.Dispatcher.Call;
import dev.ponder.check.Verification;
import dev.ponder.decision.Decision;
import dev.ponder.error.BadInputException;
import dev.ponder.explain.Explanation;
import dev.ponder.internal.Certifier;
import dev.ponder.internal.Reasoner;
import dev.ponder.internal.json.Json;
import dev.ponder.internal.pack.Rerun;
import dev.ponder.internal.packs.Packs;
import dev.ponder.internal.render.Digest;
import dev.ponder.internal.render.Format;
import dev.ponder.internal.text.Words;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.apache.commons.io.function.Uncheck;
import org.jspecify.annotations.Nullable;

/** How a request wants a decision told: its {@code format}, and any question about it. */
record ExplanationRequest(
        String format, @Nullable String why, @Nullable String whyNot) {
    private static final List<String> FORMATS = Stream.concat(
                    Stream.of(Format.values()).map(Words::label), Stream.of("digest"))
            .toList();

    static ExplanationRequest of(QueryString query, String usualFormat) {
        ExplanationRequest wanted = new ExplanationRequest(
                query.read("format", ExplanationRequest::format).orElse(usualFormat),
                query.text("why"),
                query.text("why-not"));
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
            Verification check = Certifier.ofShipped(call.limits()).verify(decision);
            if (check.status() == Verification.Status.REJECTED) {
                throw new HttpError(
                        HttpError.Kind.RECORD_DAMAGED,
                        "the checker rejects this decision, so it is not explained: " + check.message());
            }
        }
        return explain(decision, call);
    }

    private Reply explain(Decision decision, Call call) {
        Reasoner live = call.reasonerFor(decision.pack());
        Rerun rerun = live.rerun("it can be asked of ponder explain, with --rules and");
        Explanation explanation =
                Packs.explainer(decision).asked(why, whyNot, rerun).withWarningIfBroken();
        if (format.equals("digest")) {
            return Reply.of(Digest.of(explanation)
                    .put("headline", Packs.explainer(decision).headline())
                    .set("check", why == null && whyNot == null ? check(decision, call) : null));
        }
        Format wanted = Words.choice(Format.class, format).orElseThrow();
        StringBuilder text = new StringBuilder();
        Uncheck.run(() -> wanted.write(explanation, text));
        return new Reply(200, wanted.mediaType, text.toString());
    }

    static JsonNode check(Decision decision, Call call) {
        Verification result = Certifier.of(call.reasonerFor(decision.pack())).verify(decision);
        return Json.object().put("status", Words.label(result.status())).put("message", result.message());
    }
}
