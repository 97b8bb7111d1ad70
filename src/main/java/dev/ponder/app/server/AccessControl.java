package dev.ponder.app.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ponder.app.server.CallersFile.Caller;
import dev.ponder.app.server.CallersFile.Role;
import dev.ponder.app.server.HttpError.Kind;
import dev.ponder.error.BadInputException;
import dev.ponder.internal.text.Sha256;
import dev.ponder.internal.text.Words;
import io.javalin.http.Context;
import io.javalin.http.Handler;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.security.MessageDigest;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Decides who may call. With callers or a token, all that has any data needs one. Without either, only this machine may call, and not on behalf
 * of a web page from elsewhere, which would show in {@code Origin} or, after DNS rebinding, in {@code Host}.
 */
final class AccessControl implements Handler {
    private static final String LOOPBACK = "(localhost\\.?|127(?:\\.\\d{1,3}){3}|\\[::1]|\\[0(?::0){6}:1])(:\\d{1,5}|)";
    private static final Pattern HOST = Pattern.compile("(?i)" + LOOPBACK);
    private static final Pattern ORIGIN = Pattern.compile("(?i)https?://" + LOOPBACK);
    private static final Pattern BEARER = Pattern.compile("(?i)Bearer +(\\S+)");

    private static final Pattern OPEN =
            Pattern.compile("/(health/?|openapi\\.json/?|workbench/[^/]+|favicon\\.ico|\\.well-known/jwks\\.json|)");

    private static final String CALLER = "caller";

    /** Whoever calls a service that needs no token is on its own machine. */
    private static final Caller LOCAL = new Caller(null, Set.of(Role.values()), "");

    private final @Nullable String token;
    private final @Nullable LiveCallers callers;
    private final List<Caller> tokenHolder;

    /** Refuses settings that would leave the service open to others. */
    AccessControl(ServiceSettings settings) {
        this.token = settings.token();
        this.callers = settings.trust().callers() == null
                ? null
                : new LiveCallers(settings.trust().callers());
        this.tokenHolder =
                token == null ? List.of() : List.of(new Caller(null, Set.of(Role.DECIDE, Role.READ), Sha256.of(token)));
        if (token != null && !token.matches("\\p{Graph}+")) {
            throw new BadInputException("PONDER_TOKEN is " + (token.isEmpty() ? "empty" : "not fit for a header")
                    + "; expected ASCII letters, digits or signs, with no spaces");
        }
        if (!addressOf(settings.host()).isLoopbackAddress() && !needsToken()) {
            throw new BadInputException("--host " + Words.shorten(settings.host())
                    + " would let anyone in; expected a token in PONDER_TOKEN, --callers, or a loopback address");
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
        if (!needsToken()) {
            requireLocal(context.header("Host"), context.header("Origin"));
            context.attribute(CALLER, LOCAL);
        } else if (!OPEN.matcher(context.path()).matches() && !admits(context)) {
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

    boolean needsToken() {
        return token != null || callers != null;
    }

    /** Hashes are compared, and all of them, so that the time taken tells nothing of any token, not even its length. */
    private boolean admits(Context context) {
        Matcher bearer = BEARER.matcher(String.valueOf(context.header("Authorization")));
        byte[] hash = (bearer.matches() ? Sha256.of(bearer.group(1)) : "").getBytes(UTF_8);
        List<Caller> found = Stream.concat(
                        tokenHolder.stream(), callers == null ? Stream.empty() : callers.now().stream())
                .filter(caller -> MessageDigest.isEqual(caller.tokenHash().getBytes(UTF_8), hash))
                .toList();
        found.forEach(caller -> context.attribute(CALLER, caller));
        return !found.isEmpty();
    }

    static Caller callerOf(Context context) {
        return Objects.requireNonNull(context.<Caller>attribute(CALLER));
    }

    static @Nullable String nameOfCaller(Context context) {
        return callerOf(context).name();
    }

    /** Returns a handler that only a caller with one of some roles reaches. */
    static Handler only(Set<Role> roles, Handler handler) {
        return context -> {
            Caller caller = context.attribute(CALLER);
            if (caller == null || Collections.disjoint(caller.roles(), roles)) {
                throw new HttpError(
                        Kind.FORBIDDEN,
                        "this token may not do that; expected that of a caller with the role "
                                + Words.or(roles.stream()
                                        .map(Words::label)
                                        .sorted()
                                        .toList()));
            }
            handler.handle(context);
        };
    }
}
