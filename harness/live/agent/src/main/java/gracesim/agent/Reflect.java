package gracesim.agent;

import java.lang.instrument.Instrumentation;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.time.Duration;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;

/** Reads objects whose classes the agent is not compiled against. */
final class Reflect {
    private static final ClassValue<Map<String, Field>> FIELDS = new ClassValue<Map<String, Field>>() {
        @Override
        protected Map<String, Field> computeValue(Class<?> type) {
            Map<String, Field> fields = new LinkedHashMap<>();
            for (Class<?> each = type; each != null; each = each.getSuperclass()) {
                addFields(each, fields);
            }
            return fields;
        }
    };
    private static final ClassValue<Set<String>> TYPES = new ClassValue<Set<String>>() {
        @Override
        protected Set<String> computeValue(Class<?> type) {
            Set<String> names = new LinkedHashSet<>();
            names.add(type.getName());
            if (type.getSuperclass() != null) {
                names.addAll(get(type.getSuperclass()));
            }
            for (Class<?> each : type.getInterfaces()) {
                names.addAll(get(each));
            }
            return names;
        }
    };

    private Reflect() {}

    /** To the agent's module alone, so the application gains no access. Java 8 has no modules. */
    static void openJdk(Instrumentation instrumentation) {
        if (method(Class.class, "getModule", 0) == null) {
            return;
        }
        Map<String, Set<Object>> opens = new HashMap<>();
        for (String name : new String[] {"java.lang", "java.util", "java.util.concurrent"}) {
            opens.put(name, Collections.singleton(call(Reflect.class, "getModule")));
        }
        invoke(method(Instrumentation.class, "redefineModule", 6), instrumentation,
                call(Object.class, "getModule"), Collections.emptySet(), Collections.emptyMap(), opens,
                Collections.emptySet(), Collections.emptyMap());
    }

    private static void addFields(Class<?> type, Map<String, Field> fields) {
        try {
            for (Field field : type.getDeclaredFields()) {
                if (!Modifier.isStatic(field.getModifiers()) && !fields.containsKey(field.getName())) {
                    field.setAccessible(true);
                    fields.put(field.getName(), field);
                }
            }
        } catch (RuntimeException | LinkageError closed) {
            // A closed module, or a field of a type that is not on the class path.
        }
    }

    static Collection<Field> fields(Class<?> type) {
        return FIELDS.get(type).values();
    }

    static Object read(Field field, Object object) {
        try {
            return field.get(object);
        } catch (IllegalAccessException fault) {
            throw new IllegalStateException(fault);
        }
    }

    /** Follows a path of fields. Null if the object is, or if this version lacks one of them. */
    static Object field(Object object, String... path) {
        for (String name : path) {
            Field field = object == null ? null : FIELDS.get(object.getClass()).get(name);
            object = field == null ? null : read(field, object);
        }
        return object;
    }

    static Object staticField(Class<?> type, String name) throws ReflectiveOperationException {
        Field field = type.getDeclaredField(name);
        field.setAccessible(true);
        return field.get(null);
    }

    private static Method method(Class<?> type, String name, int arguments) {
        for (Method method : type.getMethods()) {
            if (method.getName().equals(name) && method.getParameterCount() == arguments) {
                return method;
            }
        }
        return null;
    }

    private static Object invoke(Method method, Object object, Object... arguments) {
        try {
            method.setAccessible(true);
            return method.invoke(object, arguments);
        } catch (ReflectiveOperationException fault) {
            throw new IllegalStateException(fault);
        }
    }

    /** Calls a public method. Null if the object is, or if this version lacks the method. */
    static Object call(Object object, String name, Object... arguments) {
        Method method = object == null ? null : method(object.getClass(), name, arguments.length);
        return method == null ? null : invoke(method, object, arguments);
    }

    static Object callStatic(Class<?> type, String name, Object... arguments) {
        for (Method method : type.getDeclaredMethods()) {
            if (method.getName().equals(name) && method.getParameterCount() == arguments.length) {
                return invoke(method, null, arguments);
            }
        }
        throw new IllegalStateException(name);
    }

    /** The names of the class and of all its supertypes. */
    static Set<String> types(Class<?> type) {
        return TYPES.get(type);
    }

    static boolean isA(Object object, String type) {
        return object != null && types(object.getClass()).contains(type);
    }

    /** The class as it was written, without the subclass that a proxy adds. */
    static Class<?> writtenClass(Object object) {
        Class<?> type = object.getClass();
        while (type.getName().contains("$$") && type.getSuperclass() != Object.class) {
            type = type.getSuperclass();
        }
        return type;
    }

    /** The object behind Spring's proxies, where that needs no bean to be created. */
    static Object target(Object bean) {
        if (!isA(bean, "org.springframework.aop.framework.Advised")) {
            return bean;
        }
        Object target = field(call(bean, "getTargetSource"), "target");
        return target == null ? bean : target(target);
    }

    /** A value as JSON can hold it, with a Duration in milliseconds. Null for any other object. */
    static Object plain(Object value) {
        if (value instanceof Duration) {
            return ((Duration) value).toMillis();
        }
        return value instanceof Integer || value instanceof Long || value instanceof Boolean
                ? value
                : value instanceof Enum ? ((Enum<?>) value).name() : null;
    }
}
