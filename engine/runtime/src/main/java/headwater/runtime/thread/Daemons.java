package headwater.runtime.thread;

/** Threads that wait on something outside the process, and never keep it alive. */
public final class Daemons {
    private Daemons() {}

    public static Thread unstarted(String name, Runnable work) {
        Thread thread = new Thread(work, name);
        thread.setDaemon(true);
        return thread;
    }

    public static Thread start(String name, Runnable work) {
        Thread thread = unstarted(name, work);
        thread.start();
        return thread;
    }
}
