package dev.ponder.app.server;

import static dev.ponder.testing.Services.eventually;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ponder.testing.Client;
import dev.ponder.testing.Fixtures;
import dev.ponder.testing.Services;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Clients that never fall silent for long, and never finish, get the same 30 seconds as any other. */
@Tag("slow")
class SlowClientsTest {
    private static Socket open(Service service, String request) throws IOException {
        Socket socket = new Socket();
        socket.setReceiveBufferSize(4096);
        socket.connect(new InetSocketAddress(
                service.address().getHost(), service.address().getPort()));
        socket.getOutputStream().write(request.getBytes(UTF_8));
        return socket;
    }

    @Test
    void neitherAReaderNorASenderKeepsItsPlace(@TempDir Path folder) throws Exception {
        Path rules = Fixtures.write(folder.resolve("mine"), "p/p.drl", """
            package mine;
            declare Out @answer text : String end
            rule "Large" @explain("It is large.") when then insert( new Out( "x".repeat( 1 << 24 ) ) ); end""");
        try (Service service = Services.start(folder, rules);
                Socket reader = open(
                        service,
                        "POST /v1/packs/p/previews HTTP/1.1\r\nHost: localhost\r\nContent-Length: 2\r\n\r\n{}");
                Socket sender = open(
                        service,
                        "POST " + Client.COINS
                                + " HTTP/1.1\r\nHost: localhost\r\nTransfer-Encoding: chunked\r\n\r\n1;")) {
            Client client = new Client(service.address());
            eventually(() -> client.metric("ponder_requests_open") == 2);

            // Each makes progress all the time, at a pace that would take it many minutes.
            eventually(() -> {
                reader.getInputStream().readNBytes(16 << 10);
                if (sender.getInputStream().available() == 0) {
                    sender.getOutputStream().write('x');
                }
                return client.metric("ponder_requests_open") == 0;
            });

            assertThat(new String(sender.getInputStream().readNBytes(12), UTF_8))
                    .isEqualTo("HTTP/1.1 408");
        }
    }
}
