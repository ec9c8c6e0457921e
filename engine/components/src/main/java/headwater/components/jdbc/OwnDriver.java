package headwater.components.jdbc;

import headwater.graph.database.Database;
import java.math.BigDecimal;
import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.Driver;
import java.sql.SQLException;
import java.sql.Savepoint;
import java.util.List;
import java.util.Map;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import java.util.concurrent.ConcurrentHashMap;

/** Any database, through the driver that {@code driver_jar} names, with no more assumed than JDBC promises. */
final class OwnDriver extends Dialect {
    /** A driver may load native code, which only one class loader can. */
    private static final Map<List<Path>, ClassLoader> LOADERS = new ConcurrentHashMap<>();

    @Override
    Connection connect(Database database, Link.Access access) throws SQLException {
        for (Path jar : database.driverJars()) {
            if (!Files.isRegularFile(jar)) {
                throw new SQLException("there is no file " + jar);
            }
        }
        try {
            for (Driver driver : ServiceLoader.load(
                    Driver.class, LOADERS.computeIfAbsent(database.driverJars(), OwnDriver::loader))) {
                if (driver.acceptsURL(database.url())) {
                    return connect(driver, database.url(), credentials(database));
                }
            }
        } catch (ServiceConfigurationError unloadable) {
            throw new SQLException("its driver cannot be loaded: " + unloadable.getMessage(), unloadable);
        }
        throw new SQLException("driver_jar holds no JDBC driver for its url");
    }

    /** It does not see our own drivers, so that another release of one of them can be used. */
    private static ClassLoader loader(List<Path> jars) {
        URL[] urls = new URL[jars.size()];
        for (int index = 0; index < urls.length; index++) {
            try {
                urls[index] = jars.get(index).toUri().toURL();
            } catch (MalformedURLException impossible) {
                throw new IllegalStateException(impossible);
            }
        }
        return new URLClassLoader(urls, ClassLoader.getPlatformClassLoader());
    }

    @Override
    void prepare(Connection connection, Link.Access access) throws SQLException {
        if (access != Link.Access.READ && !connection.getMetaData().supportsTransactions()) {
            throw new SQLException("it has no transactions, so a failed job's changes could not be undone");
        }
        try {
            super.prepare(connection, access);
        } catch (SQLException onlyAHint) {
            // A reader's transaction is rolled back in any case.
        }
    }

    @Override
    boolean hasSavepoints(Connection connection) throws SQLException {
        return connection.getMetaData().supportsSavepoints();
    }

    @Override
    public void release(Connection connection, Savepoint savepoint) {
        try {
            connection.releaseSavepoint(savepoint);
        } catch (SQLException unsupported) {
            // Oracle and SQL Server keep a savepoint until the transaction ends.
        }
    }

    @Override
    public boolean mayCommit(Connection connection, Sql statement) throws SQLException {
        return !statement.startsWith("select", "insert", "update", "delete", "merge", "with")
                && (connection.getMetaData().dataDefinitionCausesTransactionCommit()
                        || statement.startsWith("call", "begin", "exec", "execute"));
    }

    @Override
    public Object storable(Object value, TableColumn column) {
        return value instanceof BigDecimal number ? narrowed(number) : value;
    }
}
