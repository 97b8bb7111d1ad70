package dev.ponder.app.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ponder.app.server.HttpError.Kind;
import dev.ponder.error.BadInputException;
import dev.ponder.internal.text.Sha256;
import dev.ponder.internal.text.Words;
import io.javalin.http.Context;
import io.javalin.http.Handler;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.security.MessageDigest;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Decides who may call. With a token, all that has any data needs it. Without one, only this machine may call, and not on behalf
 * of a web page from elsewhere, which would show in {@code Origin} or, after DNS rebinding, in {@code Host}.
 */
final class AccessControl implements Handler {
    private static final String LOOPBACK = "(localhost\\.?|127(?:\\.\\d{1,3}){3}|\\[::1]|\\[0(?::0){6}:1])(:\\d{1,5}|)";
    private static final Pattern HOST = Pattern.compile("(?i)" + LOOPBACK);
    private static final Pattern ORIGIN = Pattern.compile("(?i)https?://" + LOOPBACK);
    private static final Pattern BEARER = Pattern.compile("(?i)Bearer +(\\S+)");

    private static final Pattern OPEN = Pattern.compile("/(health/?|openapi\\.json/?|workbench/[^/]+|favicon\\.ico|)");

    private final @Nullable String token;

    /** Refuses settings that would leave the service open to others. */
    AccessControl(ServiceSettings settings) {
        this.token = settings.token();
        if (token != null && !token.matches("\\p{Graph}+")) {
            throw new BadInputException("PONDER_TOKEN is " + (token.isEmpty() ? "empty" : "not fit for a header")
                    + "; expected ASCII letters, digits or signs, with no spaces");
        }
        if (!addressOf(settings.host()).isLoopbackAddress() && token == null) {
            throw new BadInputException("--host " + Words.shorten(settings.host())
                    + " would let anyone in; expected a token in PONDER_TOKEN, or a loopback address");
        }
    }

    private static InetAddress addressOf(String host) {
        try {
            if (host.isBlank()) {
                throw new UnknownHostException();
            }
            return InetAddress.getAllByName(host)[0];
        } catch (UnknownHostException e) {
            throw new BadInputException(
                    "--host " + Words.quote(host) + " is unknown; expected an address of this machine", e);
        }
    }

    @Override
    public void handle(Context context) {
        context.header("X-Content-Type-Options", "nosniff").header("Cache-Control", "no-store");
        if (token == null) {
            requireLocal(context.header("Host"), context.header("Origin"));
        } else if (!OPEN.matcher(context.path()).matches() && !isBearerOf(token, context.header("Authorization"))) {
            // RFC 6750: the challenge needs a parameter, and names an error only if a token was tried.
            boolean tried = BEARER.matcher(String.valueOf(context.header("Authorization")))
                    .matches();
            context.header("WWW-Authenticate", "Bearer realm=\"ponder\"" + (tried ? ", error=\"invalid_token\"" : ""));
            throw new HttpError(
                    Kind.UNAUTHORIZED,
                    "the token is missing or wrong; expected the header Authorization: Bearer TOKEN");
        }
    }

    private static void requireLocal(@Nullable String host, @Nullable String origin) {
        Matcher named = HOST.matcher(host == null ? "localhost" : host);
        if (!named.matches()) {
            throw foreign("Host", String.valueOf(host));
        }
        if (origin != null) {
            // A page from another port of this machine is another site too.
            Matcher page = ORIGIN.matcher(origin);
            if (!page.matches()
                    || !page.group(2).equals(named.group(2))
                    || !isThisService(page.group(1), named.group(1))) {
                throw foreign("Origin", origin);
            }
        }
    }

    private static boolean isThisService(String page, String host) {
        return page.equalsIgnoreCase(host) || List.of("localhost", "127.0.0.1").containsAll(List.of(page, host));
    }

    private static HttpError foreign(String header, String value) {
        return new HttpError(
                Kind.FORBIDDEN,
                "the " + header + " " + Words.quote(value)
                        + " is foreign; expected this service's loopback address, since it has no PONDER_TOKEN");
    }

    /** Hashes are compared, so that the time taken tells nothing of the token, not even its length. */
    private static boolean isBearerOf(String token, @Nullable String authorization) {
        Matcher bearer = BEARER.matcher(authorization == null ? "" : authorization);
        return bearer.matches()
                && MessageDigest.isEqual(
                        Sha256.of(token).getBytes(UTF_8),
                        Sha256.of(bearer.group(1)).getBytes(UTF_8));
    }
}
