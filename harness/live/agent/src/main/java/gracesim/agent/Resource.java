package gracesim.agent;

import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** A connection pool or a client that work has used. */
final class Resource {
    static final Resource[] NONE = {};
    private static final int MOST = 64;
    private static final Resource SURPLUS = new Resource(null);

    private static volatile Resource[] all = NONE;

    final WeakReference<Object> object;
    /** The bean that is it or wraps it; null until one is found. */
    volatile String bean;

    private Resource(Object object) {
        this.object = new WeakReference<>(object);
    }

    static Resource[] all() {
        return all;
    }

    private static Resource find(Object object) {
        for (Resource each : all) {
            if (each.object.get() == object) {
                return each;
            }
        }
        return null;
    }

    static Resource of(Object object) {
        Resource known = find(object);
        return known != null ? known : add(object);
    }

    private static synchronized Resource add(Object object) {
        List<Resource> live = new ArrayList<>(Arrays.asList(all));
        live.removeIf(each -> each.object.get() == null);
        if (find(object) == null && live.size() < MOST) {
            live.add(new Resource(object));
            all = live.toArray(NONE);
        }
        Resource added = find(object);
        return added == null ? SURPLUS : added;
    }

    static Resource[] with(Resource[] some, Resource another) {
        for (Resource each : some) {
            if (each == another) {
                return some;
            }
        }
        if (some.length == MOST) {
            return some;
        }
        Resource[] grown = Arrays.copyOf(some, some.length + 1);
        grown[some.length] = another;
        return grown;
    }

    static boolean anyClosed(Resource[] some) {
        for (Resource each : some) {
            if (Stop.hasClosed(each.object.get()) || Stop.hasClosed(each.bean)) {
                return true;
            }
        }
        return false;
    }

    static List<String> names(Resource[] some) {
        List<String> names = new ArrayList<>();
        for (Resource each : some) {
            if (each.bean != null && !names.contains(each.bean)) {
                names.add(each.bean);
            }
        }
        return names;
    }
}
