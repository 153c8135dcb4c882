package gracesim.reference;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.springframework.context.event.ContextClosedEvent;
import org.springframework.context.event.EventListener;
import org.springframework.core.annotation.Order;

/** The places in a shutdown at which an application's own code runs. As a bean, its two listeners. */
public final class Moments {
    /** The order of things within one moment. */
    enum Turn { FLAG, CANCEL, TASK, POOL }

    private static final Map<String, List<Map.Entry<Turn, Runnable>>> ACTIONS = new ConcurrentHashMap<>();

    static void add(Node moment, Turn turn, Runnable action) {
        String name = moment.has("stop") ? stopOf(moment.get("stop").text())
                : moment.has("destroy") ? destructionOf(moment.get("destroy").text())
                : moment.text();
        if (name.equals("shutdown-hook") && !ACTIONS.containsKey(name)) {
            Runtime.getRuntime().addShutdownHook(new Thread(() -> reach(name)));
        }
        List<Map.Entry<Turn, Runnable>> actions = ACTIONS.computeIfAbsent(name, first -> new ArrayList<>());
        actions.add(Map.entry(turn, action));
        actions.sort(Comparator.comparing(Map.Entry::getKey));
    }

    static String stopOf(String bean) {
        return "stop " + bean;
    }

    static String destructionOf(String bean) {
        return "destroy " + bean;
    }

    static void reach(String name) {
        ACTIONS.getOrDefault(name, List.of()).forEach(action -> action.getValue().run());
    }

    @Order(0)
    @EventListener(ContextClosedEvent.class)
    public void closedFirst() {
        reach("context-closed-first");
    }

    @EventListener(ContextClosedEvent.class)
    public void closed() {
        reach("context-closed");
    }
}
