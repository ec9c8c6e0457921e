package headwater.components.jdbc;

import static java.util.Objects.requireNonNull;

import headwater.dml.type.Literals;
import headwater.graph.database.Database;
import headwater.runtime.failure.JobFailure;
import java.io.Closeable;
import java.sql.BatchUpdateException;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Savepoint;
import java.util.List;
import java.util.StringJoiner;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.ReentrantLock;
import org.jspecify.annotations.Nullable;

/** One connection. Threads take turns at it through {@link #use}, and any thread may close it at any time. */
public final class Link implements Closeable {
    private static final int SECONDS_TO_LET_GO = 2;
    private static final int SECONDS_TO_ANSWER = 5;

    public final Database database;
    public final Dialect dialect;
    private final Access access;
    private final ReentrantLock lock = new ReentrantLock(true);
    private volatile @Nullable Connection connection;
    private volatile boolean isClosed;
    private boolean isStreaming;
    private boolean canUndo = true;

    /** What a connection is for. */
    public enum Access {
        READ,
        WRITE,
        /** As {@code WRITE}, and an SQLite file that is missing is made. */
        CREATE
    }

    /** Something done with a connection. */
    public interface Work<T> {
        T call() throws SQLException;
    }

    /** It connects when it is first used. */
    public Link(Database database, Access access) {
        this.database = database;
        this.access = access;
        dialect = Dialect.of(database.dbms());
    }

    /** Has the connection alone for a while. Throws {@link JobFailure}, with no password in it. */
    public <T> T use(Work<T> work) {
        lock.lock();
        try {
            if (connection == null && !isClosed) {
                connect();
            }
            if (isClosed) {
                throw new JobFailure("the connection to " + database + " is closed");
            }
            return work.call();
        } catch (SQLException problem) {
            throw failure("", problem);
        } finally {
            if (isClosed && lock.getHoldCount() == 1) {
                shut();
            }
            lock.unlock();
        }
    }

    /** For the thread that is using it. */
    public Connection connection() {
        return requireNonNull(connection);
    }

    /** Starts a transaction, unless one is open. */
    public void begin() throws SQLException {
        if (connection().getAutoCommit()) {
            connection().setAutoCommit(false);
        }
    }

    /** Whether a savepoint undoes what follows it. */
    public boolean hasSavepoints() throws SQLException {
        return canUndo && dialect.hasSavepoints(connection());
    }

    /** Says that a table is to be written, and throws if its changes could not be rolled back and must be. */
    public void expectChanges(String table, boolean mustRollBack) throws SQLException {
        String objection = dialect.whyNoRollback(this, table);
        if (objection != null && mustRollBack) {
            throw new SQLException(objection + ", or accept that with autocommit=true");
        }
        canUndo &= objection == null;
    }

    /** Does work that, if it fails, leaves the transaction as it was. Where that is past doing, the job fails. */
    public <T> T attempt(Work<T> work) throws SQLException {
        if (connection().getAutoCommit() || !hasSavepoints()) {
            return work.call();
        }
        Savepoint savepoint = connection().setSavepoint();
        T result;
        try {
            result = work.call();
        } catch (SQLException problem) {
            returnTo(savepoint, problem);
            dialect.release(connection(), savepoint);
            throw problem;
        }
        dialect.release(connection(), savepoint);
        return result;
    }

    /** Undoes what followed a savepoint, after a problem. */
    public void returnTo(Savepoint savepoint, SQLException problem) {
        try {
            connection().rollback(savepoint);
        } catch (SQLException gone) {
            throw failure("", problem);
        }
    }

    public void execute(String sql) throws SQLException {
        Dialect.execute(connection(), sql);
    }

    /** A name, or a schema's and a name, in SQL. */
    public String quote(List<String> parts) throws SQLException {
        String quote = connection().getMetaData().getIdentifierQuoteString().strip();
        StringJoiner name = new StringJoiner(".");
        for (String part : parts) {
            if (quote.isEmpty() && !part.matches("\\w+")) {
                throw new SQLException("its driver cannot quote the name " + Literals.quote(part));
            }
            name.add(quote + part.replace(quote, quote + quote) + quote);
        }
        return name.toString();
    }

    /** Says whether a result is still arriving, which closing should not wait for. */
    public void setStreaming(boolean streaming) {
        isStreaming = streaming;
    }

    /** What the database said, on one line. */
    public String reason(SQLException problem) {
        SQLException next = problem instanceof BatchUpdateException ? problem.getNextException() : null;
        return database.masker()
                .apply(dialect.reason(next == null ? problem : next).strip().replaceAll("\\s*\\n\\s*", "; "));
    }

    /** A problem as the failure of the job; what was being done is empty, or ends in a colon and a blank. */
    public JobFailure failure(String doing, SQLException problem) {
        return new JobFailure(
                doing + (isLost(problem) ? "lost the connection to " : "") + database + ": " + reason(problem));
    }

    public boolean isLost(SQLException problem) {
        try {
            return String.valueOf(problem.getSQLState()).startsWith("08")
                    || connection().isClosed()
                    || (!isStreaming && !connection().isValid(SECONDS_TO_ANSWER));
        } catch (SQLException unusable) {
            return true;
        }
    }

    /** Stops any statement, and rolls back what is not committed. */
    @Override
    public void close() {
        isClosed = true;
        try {
            if (!lock.tryLock()) {
                interrupt();
                // A thread that is slow to let go closes it when it does.
                if (!lock.tryLock(SECONDS_TO_LET_GO, TimeUnit.SECONDS)) {
                    return;
                }
            }
            shut();
            lock.unlock();
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
        }
    }

    private void connect() {
        Connection made = null;
        try {
            made = dialect.connect(database, access);
            dialect.prepare(made, access);
            connection = made;
        } catch (SQLException | RuntimeException | LinkageError problem) {
            connection = made;
            shut();
            String reason = problem instanceof SQLException refusal ? reason(refusal) : problem.toString();
            String place = database.nodes().isEmpty() ? "" : " (" + database.nodes() + ")";
            throw new JobFailure(database.masker().apply("cannot connect to " + database + place + ": " + reason));
        }
    }

    private void interrupt() {
        Connection open = connection;
        try {
            if (open != null) {
                dialect.interrupt(open);
            }
        } catch (SQLException unreachable) {
            // The statement then ends by itself, and the connection with it.
        }
    }

    private void shut() {
        Connection open = connection;
        connection = null;
        if (open == null) {
            return;
        }
        try (open) {
            if (isStreaming) {
                dialect.interrupt(open);
            }
            if (!open.getAutoCommit()) {
                // Some drivers commit when they are closed.
                open.rollback();
            }
        } catch (SQLException broken) {
            // A database rolls back for a connection that has ended.
        }
    }
}
