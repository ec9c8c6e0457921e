package headwater.components.session;

import headwater.runtime.failure.JobFailure;

/** Holds a phase's writers back until its readers have taken the tables as they were. */
final class Gate {
    private int readers;
    private boolean isClosed;

    /** Called as the phase is planned, before anything runs. */
    synchronized void expectReader() {
        readers++;
    }

    synchronized void readerIsDone() {
        readers--;
        notifyAll();
    }

    synchronized void await() {
        try {
            while (readers > 0 && !isClosed) {
                wait();
            }
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
        }
        if (readers > 0) {
            throw new JobFailure("the job has ended");
        }
    }

    synchronized void close() {
        isClosed = true;
        notifyAll();
    }
}
