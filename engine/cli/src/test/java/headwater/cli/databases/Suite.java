package headwater.cli.databases;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** The cases that every database passes. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
@Timeout(300)
abstract class Suite implements LoadCases, ValueCases, TransactionCases {
    private Server server;
    private Shop shop;

    abstract Server start(Path folder) throws Exception;

    @BeforeAll
    void startServer(@TempDir Path folder) throws Exception {
        server = start(folder);
    }

    @AfterAll
    void stopServer() throws IOException {
        if (server != null) {
            server.close();
        }
    }

    @BeforeEach
    void openShop(@TempDir Path folder) throws Exception {
        shop = new Shop(server, folder);
    }

    @Override
    public Shop shop() {
        return shop;
    }
}
