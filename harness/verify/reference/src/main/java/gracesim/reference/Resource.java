package gracesim.reference;

import java.util.Set;
import org.springframework.beans.factory.DisposableBean;
import org.springframework.beans.factory.support.RootBeanDefinition;
import org.springframework.context.SmartLifecycle;
import org.springframework.context.weaving.LoadTimeWeaverAware;
import org.springframework.instrument.classloading.LoadTimeWeaver;

/** Stands in for a library's client, with the Spring interfaces that give the real one its place. */
class Resource implements DisposableBean {
    private static final Set<String> IN_PHASE_ZERO = Set.of("redis", "web-client");

    private final Node bean;

    Resource(Node bean) {
        this.bean = bean;
    }

    static RootBeanDefinition define(String name, Node bean, Scenario scenario) {
        if (bean.has("gone-after")) {
            Beans.GONE_AT.put(name, scenario.root.get("stop").get("at").millis() + bean.get("gone-after").millis());
        }
        String library = bean.get("library").or("").text();
        if (bean.has("phase") || (IN_PHASE_ZERO.contains(library) && Scenario.SINCE_BOOT_3_2)) {
            return new RootBeanDefinition(Phased.class, () -> new Phased(name, bean));
        }
        if (library.equals("jpa")) {
            return new RootBeanDefinition(Woven.class, () -> new Woven(bean));
        }
        return new RootBeanDefinition(Resource.class, () -> new Resource(bean));
    }

    @Override
    public void destroy() {
        Journal.block(bean.get("destroy-takes").or(0).millis());
    }

    /** Spring creates these ahead of the other beans, as it does an entity manager factory. */
    private static final class Woven extends Resource implements LoadTimeWeaverAware {
        Woven(Node bean) {
            super(bean);
        }

        @Override
        public void setLoadTimeWeaver(LoadTimeWeaver weaver) {}
    }

    private static final class Phased extends Resource implements SmartLifecycle {
        private final String name;
        private final int phase;

        Phased(String name, Node bean) {
            super(bean);
            this.name = name;
            this.phase = bean.get("phase").or(0).number();
        }

        @Override
        public int getPhase() {
            return phase;
        }

        @Override
        public boolean isRunning() {
            return !Beans.CLOSING.contains(name);
        }

        @Override
        public void start() {}

        @Override
        public void stop() {
            Beans.CLOSING.add(name);
            super.destroy();
        }

        @Override
        public void destroy() {}
    }
}
