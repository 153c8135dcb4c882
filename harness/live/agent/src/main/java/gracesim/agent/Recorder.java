package gracesim.agent;

import java.io.File;
import java.io.IOException;
import java.lang.instrument.Instrumentation;
import java.lang.management.ManagementFactory;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.concurrent.locks.LockSupport;

/** Starts the recording, and replaces its file whole whenever there is news. */
public final class Recorder extends Thread {
    private static final long PERIOD_NS =
            1_000_000L * Long.parseLong(System.getenv().getOrDefault("GRACESIM_WRITE_EVERY_MS", "2000"));
    private static final long PERIOD_IN_STOP_NS = 200_000_000L;
    private static final long PAUSE_MS = 20;

    private static volatile Recorder instance;

    private final Path file;
    private boolean halted;
    private boolean complained;

    private Recorder(Path file) {
        super("gracesim-recorder");
        this.file = file;
        setDaemon(true);
    }

    /** The options are `FILE`, or `FILE,packages=a.b:c.d`. */
    public static void start(String options, Instrumentation instrumentation) throws Exception {
        if (instance != null) {
            return;
        }
        if (options == null || options.isEmpty()) {
            throw new IllegalArgumentException("name a file: -javaagent:gracesim-agent.jar=FILE");
        }
        String[] parts = options.split(",packages=", 2);
        String name = parts[0].contains("%p") ? parts[0].replace("%p", processId()) : parts[0];
        instance = new Recorder(new File(name).getAbsoluteFile().toPath());
        Reflect.openJdk(instrumentation);
        Strand.current().stage = Strand.Stage.STARTING;
        Clock.now();
        Transformer.install(instrumentation, new ApplicationCode(parts.length > 1 ? parts[1] : ""));
        Stop.watch(new Runnable() {
            @Override
            public void run() {
                instance.write(true);
            }
        });
        instance.start();
    }

    private static String processId() {
        return ManagementFactory.getRuntimeMXBean().getName().split("@")[0];
    }

    static void wake() {
        LockSupport.unpark(instance);
    }

    @Override
    public void run() {
        while (true) {
            LockSupport.parkNanos(Stop.hasBegun() ? PERIOD_IN_STOP_NS : PERIOD_NS);
            write(false);
            try {
                Thread.sleep(PAUSE_MS);
            } catch (InterruptedException ignored) {
                // Some applications interrupt every thread. The recording goes on.
            }
        }
    }

    private synchronized void write(boolean atHalt) {
        try {
            InFlight.forgetEndedThreads();
            // JAVA_TOOL_OPTIONS reaches every JVM, such as a build tool's, and those leave the file be.
            if (halted || !Context.any()) {
                return;
            }
            halted = atHalt;
            byte[] text = Recording.describe(atHalt).toString().getBytes(StandardCharsets.UTF_8);
            Path scratch = file.resolveSibling(file.getFileName() + ".part");
            Files.write(scratch, text);
            Files.move(scratch, file, StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException fault) {
            if (!complained) {
                System.err.println("gracesim agent: cannot write " + file + ": " + fault);
            }
            complained = true;
        } catch (Throwable fault) {
            Gaps.fault("writing", fault);
        }
    }
}
