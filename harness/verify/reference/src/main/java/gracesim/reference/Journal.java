package gracesim.reference;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;

/** The scenario's clock, and one line of output for each event: "reference MILLIS EVENT NUMBER TASK". */
final class Journal {
    private static volatile long zero = System.currentTimeMillis();

    private Journal() {}

    static long now() {
        return System.currentTimeMillis() - zero;
    }

    static void log(String event, int number, String task) {
        System.out.println("reference " + now() + " " + event + " " + number + " " + task);
    }

    /**
     * Holds the started context until time 0. -Dreference.zero names that instant in milliseconds
     * since 1970, or "stdin" to be told once start-up is over; without it, time 0 is now.
     */
    static void awaitZero() {
        String told = System.getProperty("reference.zero");
        log("waiting", 0, "-");
        if (told == null) {
            zero = System.currentTimeMillis();
        } else {
            zero = Long.parseLong(told.equals("stdin") ? readLine() : told);
        }
        sleepUntil(0);
        log("ready", 0, "-");
    }

    static void sleepUntil(long instant) {
        block(instant - now());
    }

    /** Like blocking I/O: an interrupt does not end it, and stays set. */
    static void block(long millis) {
        long end = System.nanoTime() + millis * 1_000_000;
        boolean interrupted = false;
        for (long left = end - System.nanoTime(); left > 0; left = end - System.nanoTime()) {
            try {
                Thread.sleep(Math.max(1, left / 1_000_000));
            } catch (InterruptedException interrupt) {
                interrupted = true;
            }
        }
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
    }

    private static String readLine() {
        try {
            return new BufferedReader(new InputStreamReader(System.in)).readLine();
        } catch (IOException cause) {
            throw new UncheckedIOException(cause);
        }
    }
}
