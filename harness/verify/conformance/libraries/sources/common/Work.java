package com.acme;

import java.util.concurrent.locks.LockSupport;

/** Takes the time that the case gives a method in a variable such as SyncJob_sync. */
final class Work {
    private Work() {}

    static long number(String variable) {
        return Long.parseLong(System.getenv().getOrDefault(variable.replace('.', '_'), "0"));
    }

    static void log(String event, String what) {
        System.out.println(event + " " + what);
    }

    static void run(String method) {
        run(method, "", () -> {});
    }

    /** The last step is where a run uses a resource. */
    static void run(String method, String detail, Runnable lastStep) {
        log("START", method + " " + detail);
        long end = System.nanoTime() + number(method) * 1_000_000;
        while (System.nanoTime() < end) {
            LockSupport.parkNanos(end - System.nanoTime());
            if (Thread.interrupted() && number("UNINTERRUPTIBLE") == 0) {
                log("INTERRUPTED", method + " " + detail);
                Thread.currentThread().interrupt();
                throw new IllegalStateException("interrupted");
            }
        }
        try {
            lastStep.run();
        } catch (RuntimeException e) {
            log("FAILED", method + " " + detail);
            throw e;
        }
        log("END", method + " " + detail);
    }
}
