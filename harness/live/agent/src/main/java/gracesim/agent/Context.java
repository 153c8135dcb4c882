package gracesim.agent;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.lang.ref.WeakReference;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.TimeZone;
import java.util.concurrent.CopyOnWriteArrayList;

/** One of the JVM's application contexts. What was last seen of it stays after it has closed. */
final class Context {
    private static final int MOST = 64;
    private static final int MOST_STEPS = 2000;
    private static final List<Context> ALL = new CopyOnWriteArrayList<>();

    private static volatile int poolsSearched;

    private final int id = ALL.size() + 1;
    private final WeakReference<Object> object;
    private final List<Closing.Step> steps = new CopyOnWriteArrayList<>();
    private volatile long started = -1;
    private volatile long closing = -1;
    private volatile long closed = -1;
    private volatile Json settings = new Json();
    private volatile Json contents = new Json();
    private String application;
    private boolean hasSettings;
    private int fingerprint;

    private Context(Object context) {
        object = new WeakReference<>(context);
    }

    static boolean any() {
        return !ALL.isEmpty();
    }

    private static Context of(Object context) {
        for (Context each : ALL) {
            if (each.object.get() == context) {
                return each;
            }
        }
        return null;
    }

    static synchronized void started(Object context, Class<?> mainClass) {
        if (of(context) != null) {
            return;
        }
        if (ALL.size() == MOST) {
            Gaps.add("there are more than " + MOST + " contexts, and the rest are left out");
            return;
        }
        Context added = new Context(context);
        added.application = mainClass == null ? null : mainClass.getName();
        added.started = Clock.now();
        ALL.add(added);
        Recorder.wake();
    }

    /** Null for a context that is not recorded. */
    static Context closing(Object context) {
        Context found = of(context);
        if (found == null || found.closing >= 0) {
            return null;
        }
        long now = Clock.now();
        found.look();
        found.closing = now;
        return found;
    }

    void closed() {
        closed = Clock.now();
    }

    void add(Closing.Step step) {
        if (steps.size() < MOST_STEPS) {
            steps.add(step);
        }
    }

    static boolean haveBeenSearchedFor(Pool pool) {
        return pool.id < poolsSearched;
    }

    private synchronized void look() {
        Object context = object.get();
        if (context == null || closing >= 0) {
            return;
        }
        try {
            if (!hasSettings) {
                hasSettings = true;
                settings = readSettings(context);
            }
            Object factory = Reflect.call(context, "getBeanFactory");
            int pools = Pool.count();
            int now = Beans.fingerprint(factory) + pools + Task.byContainer().size() + Resource.all().length;
            if (now != fingerprint || Stop.hasBegun()) {
                Beans beans = new Beans(factory);
                PoolNames.find(id, beans);
                beans.nameResources();
                contents = new Json().put("containers", Containers.describe(beans)).put("beans", beans.describe());
                fingerprint = now;
                poolsSearched = pools;
            }
        } catch (IOException | ReflectiveOperationException | RuntimeException | LinkageError fault) {
            Gaps.fault("reading the context", fault);
        }
    }

    private static Json readSettings(Object context) throws IOException, ReflectiveOperationException {
        // The context's getClassLoader() is the asking thread's, which cannot see into a packaged jar.
        ClassLoader loader = context.getClass().getClassLoader();
        Object environment = Reflect.call(context, "getEnvironment");
        Object server = Reflect.call(context, "getWebServer");
        Class<?> version = Class.forName("org.springframework.boot.SpringBootVersion", true, loader);
        return new Json().put("boot", Reflect.callStatic(version, "getVersion"))
                .put("profiles", Arrays.asList((String[]) Reflect.call(environment, "getActiveProfiles")))
                .put("zone", TimeZone.getDefault().getID())
                .put("web_server", server == null ? null : server.getClass().getName())
                .put("properties", readProperties(environment));
    }

    /** Only those that gracesim models. The build writes their list from its own table. */
    private static Json readProperties(Object environment) throws IOException {
        Json properties = new Json();
        try (BufferedReader names = new BufferedReader(new InputStreamReader(
                ClassLoader.getSystemResourceAsStream("gracesim/agent/properties.txt"), StandardCharsets.UTF_8))) {
            for (String name = names.readLine(); name != null; name = names.readLine()) {
                try {
                    properties.put(name, Reflect.call(environment, "getProperty", name));
                } catch (IllegalStateException unresolved) {
                    Gaps.add(name + " has a value that Spring cannot resolve");
                }
            }
        }
        return properties;
    }

    static List<Json> describeAll() {
        List<Json> described = new ArrayList<>();
        for (Context context : ALL) {
            context.look();
            described.add(context.describe());
        }
        return described;
    }

    private Json describe() {
        List<Json> stepList = new ArrayList<>();
        steps.forEach(step -> stepList.add(step.describe()));
        return new Json().put("id", id).put("application", application).time("started_ms", started)
                .time("closing_ms", closing).time("closed_ms", closed).with(settings).with(contents)
                .put("steps", stepList);
    }
}
