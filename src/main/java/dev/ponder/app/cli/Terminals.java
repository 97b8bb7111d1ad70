package dev.ponder.app.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Tells which standard streams go to a terminal. Java cannot, so the launcher says, and otherwise Linux does. */
final class Terminals {
    static final int OUT = 1;
    static final int ERR = 2;

    private static final int KIND = 0xF000;
    private static final int PIPE = 0x1000;
    private static final int SOCKET = 0xC000;

    private Terminals() {}

    /** Returns whether another program reads standard output, and so may be printing it on the screen. */
    static boolean outputIsPiped() {
        try {
            int kind = (Integer) Files.getAttribute(Path.of("/dev/stdout"), "unix:mode") & KIND;
            return kind == PIPE || kind == SOCKET;
        } catch (IOException | UnsupportedOperationException elsewhere) {
            return false;
        }
    }

    static boolean shows(int stream) {
        if ("dumb".equals(System.getenv("TERM"))) {
            return false;
        }
        String said = System.getProperty("ponder.terminals");
        if (said != null) {
            return said.contains(String.valueOf(stream));
        }
        try {
            String device =
                    Files.readSymbolicLink(Path.of("/proc/self/fd/" + stream)).toString();
            return device.startsWith("/dev/pts/") || device.startsWith("/dev/tty");
        } catch (IOException | UnsupportedOperationException elsewhere) {
            return false;
        }
    }
}
