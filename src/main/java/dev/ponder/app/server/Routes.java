package dev.ponder.app.server;

import io.javalin.config.RoutesConfig;
import io.javalin.http.Handler;

/** Adds routes to Javalin. */
record Routes(RoutesConfig javalin) {
    /** Left alone, Javalin answers a HEAD with 200, whatever a GET would get. */
    void get(String path, Handler handler) {
        javalin.get(path, handler);
        javalin.head(path, handler);
    }

    void post(String path, Handler handler) {
        javalin.post(path, handler);
    }
}
