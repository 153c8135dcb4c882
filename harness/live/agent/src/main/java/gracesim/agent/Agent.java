package gracesim.agent;

import java.io.File;
import java.lang.instrument.Instrumentation;
import java.util.jar.JarFile;

/** The entry point. The JDK's own pools call the agent, so it must be on the boot class path. */
public final class Agent {
    private Agent() {}

    public static void premain(String options, Instrumentation instrumentation) {
        try {
            // The manifest puts the jar there only under its own name.
            if (Agent.class.getClassLoader() != null) {
                File jar = new File(
                        Agent.class.getProtectionDomain().getCodeSource().getLocation().toURI());
                instrumentation.appendToBootstrapClassLoaderSearch(new JarFile(jar));
            }
            Class.forName("gracesim.agent.Recorder", true, null)
                    .getMethod("start", String.class, Instrumentation.class)
                    .invoke(null, options, instrumentation);
        } catch (Throwable fault) {
            Throwable cause = fault.getCause() == null ? fault : fault.getCause();
            System.err.println("gracesim agent: nothing is recorded: " + cause);
        }
    }
}
