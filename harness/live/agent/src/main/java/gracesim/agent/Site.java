package gracesim.agent;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import net.bytebuddy.jar.asm.Handle;
import net.bytebuddy.jar.asm.Opcodes;

/** One of the application's methods. Woven code knows it by its id. */
final class Site {
    /** A filter, an aspect or a decorator, which runs other work. */
    static final int PASSES_ON = 1;
    static final int WAITS = 2;
    static final int HEEDS_INTERRUPTS = 4;
    static final int SWALLOWS_INTERRUPTS = 8;
    /** It returns a publisher or suspends, so its work goes on after it. */
    static final int REACTIVE = 16;
    /** Of a run: it executes a job of Spring Batch. */
    static final int BATCH = 32;
    /** It catches an interrupt and returns, and its caller never hears of that. */
    static final int RETURNS_ON_INTERRUPT = 64;
    /** It closes something in a field, which is no pool. */
    static final int CLOSES_FIELD = 128;
    /** Of a run: in the stop, it cancels a future whose work cannot be told. */
    static final int CANCELS_UNKNOWN = 256;

    private static final Map<String, Site> BY_KEY = new HashMap<>();
    private static volatile Site[] all = new Site[1024];

    final int id;
    final String owner;
    final String name;
    String source;
    int line;
    int traits;
    String annotation;
    String qualifier;
    /** What a run is named after, where that is not this method. */
    String namedClass;
    String namedMethod;
    /** Of a reference: the method that it stands for, if that is in the same class. */
    Site target;
    volatile Class<?> lambdaClass;
    /** The libraries' packages below its first run. */
    volatile List<String> via;
    /** So short and frequent that timing it would cost more than it does. */
    boolean isMuted;

    private boolean isInline;
    private boolean servesRequests;
    private volatile Object[] lastTask;

    private Site(int id, String owner, String name) {
        this.id = id;
        this.owner = owner.replace('/', '.');
        this.name = name;
    }

    static Site withId(int id) {
        return all[id];
    }

    private static synchronized Site register(String key, String owner, String name) {
        Site site = BY_KEY.get(key);
        if (site == null) {
            site = new Site(BY_KEY.size(), owner, name);
            Site[] grown = site.id < all.length ? all : Arrays.copyOf(all, site.id * 2);
            grown[site.id] = site;
            all = grown;
            BY_KEY.put(key, site);
        }
        return site;
    }

    static Site of(ClassSurvey type, MethodSurvey method) {
        Site site = register(type.name + "." + method.name + method.descriptor, type.name, method.name);
        site.source = type.source == null ? null
                : type.name.substring(0, type.name.lastIndexOf('/') + 1) + type.source;
        site.line = method.line;
        site.annotation = method.annotation;
        site.servesRequests = marksHandler(method.annotation);
        site.qualifier = method.qualifier;
        boolean isReactive = method.descriptor.contains(")Lreactor/core/publisher/")
                || method.descriptor.contains("Lkotlin/coroutines/Continuation;)");
        site.traits = method.traits | (isReactive ? REACTIVE : 0);
        if (method.isLambda() || (type.outerClass != null && (method.access & Opcodes.ACC_PUBLIC) != 0)) {
            site.nameAfterCallee(type, method);
        }
        return site;
    }

    private void nameAfterCallee(ClassSurvey type, MethodSurvey method) {
        String callee = method.soleCallee();
        isInline = !method.onlyForwards();
        if (callee != null) {
            namedClass = callee.substring(0, callee.indexOf('.')).replace('/', '.');
            namedMethod = callee.substring(callee.indexOf('.') + 1);
        } else if (type.outerClass != null) {
            namedClass = type.outerClass.replace('/', '.');
            namedMethod = type.outerMethod;
        } else {
            namedClass = owner;
            namedMethod = name.split("\\$")[name.startsWith("lambda$") ? 1 : 0];
        }
    }

    static Site referenceTo(Site own, Handle handle) {
        Site site = register("&" + handle, handle.getOwner(), handle.getName());
        site.target = own;
        return site;
    }

    static synchronized List<Site> all() {
        return new ArrayList<>(BY_KEY.values());
    }

    /** The method with which an object of this class is run, or null. */
    static synchronized Site runMethodOf(Class<?> type) {
        for (; type != null; type = type.getSuperclass()) {
            for (String method : new String[] {"run()V", "call()", "get()", "invokeSuspend("}) {
                String key = type.getName().replace('.', '/') + "." + method;
                for (Map.Entry<String, Site> entry : BY_KEY.entrySet()) {
                    if (entry.getKey().startsWith(key)) {
                        return entry.getValue();
                    }
                }
            }
        }
        return null;
    }

    boolean servesRequests() {
        return servesRequests;
    }

    private static boolean marksHandler(String annotation) {
        return annotation != null && (annotation.endsWith("Mapping") || annotation.contains(".ws.rs."))
                && !annotation.endsWith("MessageMapping");
    }

    /** The task that a run of it on this object is. The object is null for a static method. */
    Task task(Object self) {
        if (target != null) {
            return target.task(self);
        }
        Class<?> type = self == null || namedClass != null ? null : self.getClass();
        Object[] last = lastTask;
        if (last != null && last[0] == type) {
            return (Task) last[1];
        }
        Task task = namedClass != null ? Task.of(namedClass, namedMethod, isInline ? owner + name : null)
                : Task.of(type == null ? owner : Reflect.writtenClass(self).getName(), name, null);
        task.declare(this);
        lastTask = new Object[] {type, task};
        return task;
    }
}
