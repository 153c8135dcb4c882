package gracesim.reference;

import org.springframework.context.support.GenericApplicationContext;

/**
 * An optional part that needs more than Boot, such as a broker. A Maven profile adds its sources
 * and libraries, and -Dreference.extension names its class. Tasks whose trigger the application
 * does not know are left to it.
 */
interface Extension {
    Extension IN_USE = load(System.getProperty("reference.extension"));

    /** Called after the listed beans and the tasks' beans are defined, and before any is created. */
    default void define(Scenario scenario, GenericApplicationContext context) {}

    /** Called at time 0. */
    default void start() {}

    /** What a periodic trigger runs in place of the task's body. */
    default Runnable around(String task, Runnable body) {
        return body;
    }

    /** Called before a JDK pool's on-destroy or on-shutdown-hook actions, named by that key. */
    default void beforeActions(String bean, String key) {}

    private static Extension load(String name) {
        try {
            return name == null ? new Extension() {} : (Extension) Class.forName(name).getDeclaredConstructor().newInstance();
        } catch (ReflectiveOperationException cause) {
            throw new IllegalArgumentException(cause);
        }
    }
}
