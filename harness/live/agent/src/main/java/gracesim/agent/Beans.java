package gracesim.agent;

import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** A copy of a bean factory's tables. Reading them creates no bean. */
final class Beans {
    private static final String LIFECYCLE = "org.springframework.context.Lifecycle";
    private static final int MOST_WRAPPERS = 3;

    /** The singletons, without their proxies. */
    final Map<String, Object> objects = new LinkedHashMap<>();

    private final Object factory;
    private final Map<String, Object> disposable = new LinkedHashMap<>();
    private final Map<String, List<String>> dependents;
    private final Map<String, List<String>> dependencies;

    Beans(Object factory) {
        this.factory = factory;
        Map<?, ?> singletons = table("singletonObjects");
        for (String name : (String[]) Reflect.call(factory, "getSingletonNames")) {
            Object bean = singletons.get(name);
            if (bean != null) {
                objects.put(name, Reflect.target(bean));
            }
        }
        Map<?, ?> adapters = table("disposableBeans");
        synchronized (adapters) {
            adapters.forEach((name, adapter) -> disposable.put((String) name, adapter));
        }
        dependents = copy(table("dependentBeanMap"));
        dependencies = copy(table("dependenciesForBeanMap"));
    }

    private Map<?, ?> table(String field) {
        return (Map<?, ?>) Reflect.field(factory, field);
    }

    /** It changes whenever a bean is created or comes to need another. */
    static int fingerprint(Object factory) {
        return ((Map<?, ?>) Reflect.field(factory, "singletonObjects")).size()
                + ((Map<?, ?>) Reflect.field(factory, "dependentBeanMap")).size();
    }

    private static Map<String, List<String>> copy(Map<?, ?> table) {
        Map<String, List<String>> copy = new HashMap<>();
        synchronized (table) {
            table.forEach((name, others) -> {
                List<String> names = new ArrayList<>();
                ((Collection<?>) others).forEach(other -> names.add((String) other));
                copy.put((String) name, names);
            });
        }
        return copy;
    }

    boolean isBootsPool(String name) {
        Object maker = Reflect.call(table("beanDefinitionMap").get(name), "getFactoryBeanName");
        return String.valueOf(maker).startsWith("org.springframework.boot.autoconfigure.task.");
    }

    /** As Spring goes about it: the last registered first, and each after its dependents. */
    private List<String> destructionOrder() {
        List<String> registered = new ArrayList<>(disposable.keySet());
        Collections.reverse(registered);
        List<String> order = new ArrayList<>();
        Set<String> begun = new HashSet<>();
        registered.forEach(name -> destroy(name, begun, order));
        return order;
    }

    private void destroy(String name, Set<String> begun, List<String> order) {
        if (begun.add(name)) {
            dependents.getOrDefault(name, Collections.emptyList()).forEach(each -> destroy(each, begun, order));
            order.add(name);
        }
    }

    private static boolean isOwn(Object bean) {
        for (String type : Reflect.types(bean.getClass())) {
            if (ApplicationCode.has(type)) {
                return true;
            }
        }
        return false;
    }

    private boolean matters(String name) {
        Object bean = objects.get(name);
        return bean != null && (disposable.containsKey(name) || Reflect.isA(bean, LIFECYCLE)
                || PoolNames.isPool(bean) || isOwn(bean));
    }

    /** The listed beans that it needs, passing over those that are not listed. */
    private void addNeeds(String name, Set<String> seen, List<String> needs) {
        for (String needed : dependencies.getOrDefault(name, Collections.emptyList())) {
            if (!seen.add(needed)) {
                continue;
            }
            if (matters(needed)) {
                needs.add(needed);
            } else {
                addNeeds(needed, seen, needs);
            }
        }
    }

    /** Those that bear on a shutdown, in the order of their destruction. */
    List<Json> describe() {
        Set<String> names = new LinkedHashSet<>(destructionOrder());
        names.addAll(objects.keySet());
        List<Json> described = new ArrayList<>();
        for (String name : names) {
            if (matters(name)) {
                described.add(describe(name, objects.get(name)));
            }
        }
        return described;
    }

    private Json describe(String name, Object bean) {
        List<String> needs = new ArrayList<>();
        addNeeds(name, new HashSet<>(Collections.singleton(name)), needs);
        String written = Reflect.writtenClass(bean).getName().split("\\$\\$")[0];
        List<String> types = new ArrayList<>();
        for (String type : Reflect.types(bean.getClass())) {
            if (!type.equals(written) && !type.contains("$$") && (ApplicationCode.has(type) || isTelling(type))) {
                types.add(type);
            }
        }
        Object phase = Reflect.isA(bean, "org.springframework.context.Phased") ? Reflect.call(bean, "getPhase") : 0;
        return new Json().put("name", name).put("class", written).put("types", types).flag("own", isOwn(bean))
                .flag("destroyed", disposable.containsKey(name))
                .put("phase", Reflect.isA(bean, LIFECYCLE) ? phase : null).put("needs", needs);
    }

    /** Whether a supertype could tell what kind of resource a bean is. */
    private static boolean isTelling(String type) {
        return type.endsWith("DataSource") || type.endsWith("Client") || type.endsWith("ConnectionFactory")
                || type.endsWith("ProducerFactory") || type.endsWith("EntityManagerFactoryBean");
    }

    /** A resource belongs to the bean that is it, or else to the nearest wrapper that is destroyed. */
    void nameResources() {
        for (Resource resource : Resource.all()) {
            Object object = resource.object.get();
            for (int wrappers = 0; object != null && resource.bean == null && wrappers < MOST_WRAPPERS; wrappers++) {
                for (Map.Entry<String, Object> each : disposable.entrySet()) {
                    if (resource.bean == null && wraps(Reflect.field(each.getValue(), "bean"), object, wrappers)) {
                        resource.bean = each.getKey();
                    }
                }
            }
        }
    }

    private static boolean wraps(Object outer, Object inner, int levels) {
        if (outer == null || levels == 0) {
            return outer == inner;
        }
        for (Field field : Reflect.fields(outer.getClass())) {
            if (field.getType().isInstance(inner) && wraps(Reflect.read(field, outer), inner, levels - 1)) {
                return true;
            }
        }
        return false;
    }
}
