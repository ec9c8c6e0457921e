package headwater.cli.databases;

import headwater.graph.database.Dbms;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;

/** A database that the tests own. A server listens on loopback, on a port that was free. */
interface Server extends AutoCloseable {
    String PASSWORD = "s3cret #pass$word";

    Dbms dbms();

    /** Empties it for a test, and returns the text of a .dbc file whose password is DB_PASSWORD. */
    String reset(Path sandbox) throws Exception;

    Connection connect() throws SQLException;

    /** Ends it as a crash would. */
    void kill() throws Exception;

    void start() throws Exception;

    @Override
    void close() throws IOException;

    static int freePort() throws IOException {
        try (ServerSocket socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            return socket.getLocalPort();
        }
    }
}
