package headwater.components.session;

import static java.nio.charset.StandardCharsets.UTF_8;

import headwater.components.jdbc.Link;
import headwater.components.session.Use.Role;
import headwater.graph.database.Database;
import headwater.graph.database.Dbms;
import headwater.graph.resolved.ResolvedComponent;
import headwater.graph.resolved.ResolvedGraph;
import headwater.runtime.failure.JobFailure;
import headwater.runtime.journal.Commits;
import headwater.runtime.operator.Participant;
import headwater.runtime.operator.Plan;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Predicate;

/**
 * A job's databases. It decides from the graph which connection each component gets, so that none waits for a lock that
 * the job itself holds. A <em>span</em> is the phases from one checkpoint to the next.
 */
public final class Sessions implements Participant {
    public static final Participant.Maker MAKER = Sessions::new;

    private final ResolvedGraph graph;
    private final Commits commits;
    private final List<User> users = new ArrayList<>();
    private final Map<String, Session> sessions = new LinkedHashMap<>();
    private final Map<String, Gate> gates = new HashMap<>();
    private int phase;
    private int spanStart;
    private int spanEnd;

    /** @param database its fingerprint */
    private record User(String label, int phase, int partitions, Use use, String database) {
        Writer writer(int partition) {
            String place = database + " " + use.role() + " " + use.autocommit() + " " + partitions + " " + use.table();
            return new Writer(label, partition, partitions, use, fingerprint(place));
        }
    }

    private Sessions(ResolvedGraph graph, Commits commits) {
        this.graph = graph;
        this.commits = commits;
        for (ResolvedComponent<?> component : graph.components()) {
            if (component.settings() instanceof Use.Holder holder) {
                String identity =
                        graph.sandbox().withoutOwnPath(holder.use().database().identity());
                users.add(new User(
                        component.label(),
                        component.phase(),
                        component.layout().partitions(),
                        holder.use(),
                        fingerprint(identity)));
            }
        }
    }

    /** Enrols one partition of a component that changes a database, as it is planned. */
    public static Writing writing(Plan plan) {
        if (plan.isPreview()) {
            throw new JobFailure(plan.host().componentName() + " changes a database, which a preview never does");
        }
        return ((Sessions) plan.participant()).enrolWriter(plan);
    }

    /** Enrols one partition of a component that only queries, as it is planned. */
    public static Reading reading(Plan plan, Use use) {
        return plan.isPreview()
                ? new Reading(plan, use, null, null)
                : ((Sessions) plan.participant()).enrolReader(plan);
    }

    @Override
    public void recover() {
        Map<String, Database> databases = new HashMap<>();
        Map<String, Writer> writers = new HashMap<>();
        for (User user : users) {
            databases.put(user.database(), user.use().database());
            for (int partition = 0; partition < user.partitions(); partition++) {
                Writer writer = user.writer(partition);
                writers.put(writer.key(), writer);
            }
        }
        new Inquiry(commits, databases, writers).run();
    }

    @Override
    public void beginPhase(int next) {
        phase = next;
        gates.clear();
        spanStart = next;
        while (spanStart > 0 && !graph.phases().get(spanStart - 1).endsInCheckpoint()) {
            spanStart--;
        }
        spanEnd = next;
        while (spanEnd < graph.phases().size() - 1
                && !graph.phases().get(spanEnd).endsInCheckpoint()) {
            spanEnd++;
        }
    }

    @Override
    public List<String> commit() {
        List<String> deeds = new ArrayList<>();
        for (Session session : sessions.values()) {
            session.prepareCheckpoint();
        }
        for (Session session : sessions.values()) {
            session.commitCheckpoint();
            deeds.addAll(session.ledger.deeds());
        }
        return deeds;
    }

    @Override
    public void settle() {
        for (Session session : sessions.values()) {
            session.settle();
        }
        sessions.clear();
    }

    @Override
    public void close() {
        // The shared ones go last, since they may have changes to repeat, for which the file must be free.
        List<Session> open = new ArrayList<>(sessions.values());
        open.sort(Comparator.comparing(session -> !session.commitsAtOnce));
        sessions.clear();
        JobFailure failure = null;
        for (Session session : open) {
            try {
                session.close();
            } catch (JobFailure thrown) {
                failure = thrown;
            }
        }
        if (failure != null) {
            throw failure;
        }
    }

    private Writing enrolWriter(Plan plan) {
        User user = user(plan);
        // SQLite has one writer at a time, so beside the job's transaction there can be no other.
        boolean isAlone =
                user.use().autocommit() && !(isSqlite(user) && any(user, spanStart, phase, this::opensTransaction));
        Session session = session(user, isAlone);
        Writer writer = user.writer(plan.partition());
        Commits.Entry last = commits.entries().get(writer.key());
        // What a rerun read would not be what this attempt did, so another's commit must not carry it off unasked.
        boolean isResumable = user.use().commitNumber() > 0
                || !any(
                        user,
                        spanStart,
                        spanEnd,
                        other -> other.use().role() == Role.UNLOADS
                                || other.use().role() == Role.LOOKS_UP);
        Progress progress =
                new Progress(session, writer, last != null && writer.canResume(last) ? last : null, isResumable);
        session.ledger.progresses().add(progress);
        return new Writing(progress, gate(user, plan));
    }

    private Reading enrolReader(Plan plan) {
        User user = user(plan);
        boolean isShared = sharesToRead(user);
        boolean drains = user.use().role() == Role.UNLOADS
                && (isShared || any(user, phase, phase, other -> other.use().disturbsReaders()));
        return new Reading(plan, user.use(), isShared ? session(user, false) : null, drains ? gate(user, plan) : null);
    }

    private boolean sharesToRead(User user) {
        if (user.use().autocommit() && !isSqlite(user)) {
            return false;
        }
        boolean needsUncommitted = any(
                user,
                spanStart,
                user.phase() - 1,
                other -> other.use().writes() && !other.use().autocommit());
        return needsUncommitted
                || (user.use().role() == Role.LOOKS_UP
                        && any(
                                user,
                                user.phase(),
                                user.phase(),
                                other -> other.use().disturbsReaders()
                                        && (isSqlite(user) || !other.use().autocommit())));
    }

    private boolean opensTransaction(User user) {
        return user.use().writes() ? !user.use().autocommit() : sharesToRead(user);
    }

    private Session session(User user, boolean isAlone) {
        return sessions.computeIfAbsent(user.database() + (isAlone ? " " + user.label() : ""), key -> {
            Map<String, Commits.Entry> earlier = commits.entries();
            boolean isTracked = !isAlone
                    && any(
                            user,
                            spanStart,
                            spanEnd,
                            other -> other.use().commitNumber() > 0 || hasEntry(other, earlier));
            boolean mayCreate =
                    any(user, spanStart, spanEnd, other -> other.use().role() == Role.RUNS_SQL);
            Link link = new Link(user.use().database(), mayCreate ? Link.Access.CREATE : Link.Access.WRITE);
            return new Session(link, new Ledger(commits, key, user.database()), isTracked, isAlone, graph.workFolder());
        });
    }

    private static boolean hasEntry(User user, Map<String, Commits.Entry> entries) {
        for (int partition = 0; partition < user.partitions(); partition++) {
            if (entries.containsKey(user.writer(partition).key())) {
                return true;
            }
        }
        return false;
    }

    private Gate gate(User user, Plan plan) {
        Gate gate = gates.computeIfAbsent(user.database(), unused -> new Gate());
        plan.closeAtEnd(gate::close);
        return gate;
    }

    /** Whether a component of the same database, in those phases, passes a test. */
    private boolean any(User like, int first, int last, Predicate<User> test) {
        for (User user : users) {
            if (user.database().equals(like.database())
                    && user.phase() >= first
                    && user.phase() <= last
                    && test.test(user)) {
                return true;
            }
        }
        return false;
    }

    private User user(Plan plan) {
        for (User user : users) {
            if (user.label().equals(plan.host().componentName())) {
                return user;
            }
        }
        throw new IllegalStateException(plan.host().componentName() + " names no database");
    }

    private static boolean isSqlite(User user) {
        return user.use().database().dbms() == Dbms.SQLITE;
    }

    private static String fingerprint(String text) {
        return UUID.nameUUIDFromBytes(text.getBytes(UTF_8)).toString();
    }
}
