package gracesim.agent;

import java.io.File;
import java.io.IOException;
import java.security.ProtectionDomain;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.jar.JarFile;
import java.util.jar.Manifest;

/** Tells the application's own classes from those of its libraries. */
final class ApplicationCode {
    private static final String[] NEVER = {"org/springframework/boot/", "org/apache/maven/",
        "org/gradle/", "worker/org/gradle/", "org/junit/", "com/intellij/", "gracesim/agent/"};
    // Many unrelated projects share these, so they are not one organisation's packages.
    private static final String[] SHARED_ROOTS = {"org/springframework/", "org/apache/", "io/github/",
        "com/github/", "org/eclipse/", "com/google/", "com/alibaba/", "io/micrometer/"};
    private static final String[] TEST_FOLDERS = {"/test-classes/", "/java/test/", "/kotlin/test/"};
    private static final Set<String> SEEN = ConcurrentHashMap.newKeySet();

    private final List<String> packages = new ArrayList<>();

    ApplicationCode(String given) throws IOException {
        for (String name : given.split(":")) {
            if (!name.isEmpty()) {
                packages.add(name.replace('.', '/') + "/");
            }
        }
        String main = mainClass().replace('.', '/');
        if (main.contains("/") && !startsWithAny(main, NEVER)) {
            packages.add(organisation(main));
        }
    }

    private static String mainClass() throws IOException {
        File jar = new File(System.getProperty("java.class.path", ""));
        if (jar.isFile()) {
            try (JarFile opened = new JarFile(jar, false)) {
                Manifest manifest = opened.getManifest();
                for (String key : new String[] {"Start-Class", "Main-Class"}) {
                    if (manifest != null && manifest.getMainAttributes().getValue(key) != null) {
                        return manifest.getMainAttributes().getValue(key);
                    }
                }
            }
        }
        String command = System.getProperty("sun.java.command", "").split(" ")[0];
        return command.contains("/") ? "" : command;
    }

    private static String organisation(String main) {
        String[] parts = main.split("/");
        int kept = Math.min(startsWithAny(main, SHARED_ROOTS) ? 3 : 2, parts.length - 1);
        StringBuilder prefix = new StringBuilder();
        for (int i = 0; i < kept; i++) {
            prefix.append(parts[i]).append('/');
        }
        return prefix.toString();
    }

    private static boolean startsWithAny(String name, String[] prefixes) {
        for (String prefix : prefixes) {
            if (name.startsWith(prefix)) {
                return true;
            }
        }
        return false;
    }

    /** For a class that is being loaded, by its internal name. */
    boolean admit(String name, ProtectionDomain domain) {
        if (name.contains("$$") || name.contains("$HibernateProxy") || name.contains("$MockitoMock")
                || startsWithAny(name, NEVER) || domain == null || domain.getCodeSource() == null
                || domain.getCodeSource().getLocation() == null) {
            return false;
        }
        String place = domain.getCodeSource().getLocation().getPath();
        for (String folder : TEST_FOLDERS) {
            if (place.endsWith(folder)) {
                return false;
            }
        }
        boolean isFolder = place.endsWith("/") && !place.endsWith("!/");
        boolean isOwn = isFolder || place.contains("-INF/classes") || isInPackages(name);
        if (isOwn) {
            SEEN.add(name.replace('/', '.'));
        }
        return isOwn;
    }

    private boolean isInPackages(String name) {
        for (String prefix : packages) {
            if (name.startsWith(prefix)) {
                return true;
            }
        }
        return false;
    }

    /** Whether a class that `caller` names, and that may not be loaded yet, is the application's. */
    boolean seemsOwn(String name, String caller) {
        return isInPackages(name) || (caller.contains("/") && name.startsWith(organisation(caller)));
    }

    static boolean has(String className) {
        return SEEN.contains(className);
    }
}
