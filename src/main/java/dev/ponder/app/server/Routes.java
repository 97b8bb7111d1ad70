package dev.ponder.app.server;

import dev.ponder.app.server.CallersFile.Role;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Handler;
import java.util.Set;

/** Adds routes to Javalin. Unless one says otherwise, a GET takes the role {@code read}, and a POST the role {@code decide}. */
record Routes(RoutesConfig javalin) {
    void get(String path, Handler handler) {
        get(path, Set.of(Role.READ), handler);
    }

    void get(String path, Set<Role> roles, Handler handler) {
        getOpenly(path, AccessControl.only(roles, handler));
    }

    /** For what has no data. Left alone, Javalin answers a HEAD with 200, whatever a GET would get. */
    void getOpenly(String path, Handler handler) {
        javalin.get(path, handler);
        javalin.head(path, handler);
    }

    void post(String path, Handler handler) {
        post(path, Role.DECIDE, handler);
    }

    void post(String path, Role role, Handler handler) {
        javalin.post(path, AccessControl.only(Set.of(role), handler));
    }
}
