package gracesim.reference;

import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.RejectedExecutionHandler;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.SynchronousQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import org.springframework.beans.factory.DisposableBean;
import org.springframework.beans.factory.support.DefaultListableBeanFactory;
import org.springframework.beans.factory.support.RootBeanDefinition;

/** A bean with a JDK pool in a field, which Spring does not see. */
final class JdkPool implements DisposableBean {
    final ThreadPoolExecutor pool;
    private final String name;
    private final Node bean;
    private final DefaultListableBeanFactory asBean = new DefaultListableBeanFactory();

    JdkPool(String name, Node bean) {
        this.name = name;
        this.bean = bean;
        int core = bean.get("core-pool-size").or(1).number();
        if (bean.get("type").text().equals("ScheduledThreadPoolExecutor")) {
            pool = withShutdownPolicies(new ScheduledThreadPoolExecutor(core), bean);
        } else {
            int max = bean.get("max-pool-size").or(core).number();
            long keepAlive = bean.get("keep-alive").or("60s").millis();
            pool = new ThreadPoolExecutor(core, max, keepAlive, TimeUnit.MILLISECONDS, queue(bean));
        }
        pool.setRejectedExecutionHandler(rejectionPolicy(bean.get("rejection-policy").or("abort")));
        // In a factory of its own, since Boot would drop its own pools on seeing this one.
        RootBeanDefinition definition = new RootBeanDefinition(ThreadPoolExecutor.class, () -> pool);
        definition.setDestroyMethodName(RootBeanDefinition.INFER_METHOD);
        asBean.registerBeanDefinition(name, definition);
        asBean.preInstantiateSingletons();
        if (bean.has("stopped-at")) {
            Moments.add(bean.get("stopped-at"), Moments.Turn.POOL, () -> perform("on-destroy"));
        }
        if (bean.has("on-shutdown-hook")) {
            Runtime.getRuntime().addShutdownHook(new Thread(() -> perform("on-shutdown-hook")));
        }
    }

    @Override
    public void destroy() {
        if (!bean.has("stopped-at")) {
            perform("on-destroy");
        }
    }

    static ScheduledThreadPoolExecutor withShutdownPolicies(ScheduledThreadPoolExecutor timer, Node bean) {
        timer.setExecuteExistingDelayedTasksAfterShutdownPolicy(
                bean.get("execute-existing-delayed-tasks").or(true).flag());
        timer.setContinueExistingPeriodicTasksAfterShutdownPolicy(
                bean.get("continue-existing-periodic-tasks").flag());
        return timer;
    }

    static RejectedExecutionHandler rejectionPolicy(Node name) {
        switch (name.text()) {
            case "caller-runs":
                return new ThreadPoolExecutor.CallerRunsPolicy();
            case "discard":
                return new ThreadPoolExecutor.DiscardPolicy();
            case "discard-oldest":
                return new ThreadPoolExecutor.DiscardOldestPolicy();
            default:
                return new ThreadPoolExecutor.AbortPolicy();
        }
    }

    private static BlockingQueue<Runnable> queue(Node bean) {
        int capacity = bean.get("queue-capacity").or(Integer.MAX_VALUE).number();
        return capacity == 0 ? new SynchronousQueue<>() : new LinkedBlockingQueue<>(capacity);
    }

    private void perform(String key) {
        Extension.IN_USE.beforeActions(name, key);
        perform(bean.get(key), pool, asBean::destroySingletons);
    }

    static void perform(Node actions, ThreadPoolExecutor pool, Runnable inferred) {
        for (Node action : actions.items()) {
            if (action.has("await")) {
                Node limit = action.get("await");
                await(pool, limit.text().equals("unbounded") ? Long.MAX_VALUE : limit.millis());
            } else if (action.text().equals("inferred")) {
                inferred.run();
            } else if (action.text().equals("close") && pool instanceof AutoCloseable) {
                close((AutoCloseable) pool);
            } else if (action.text().equals("shutdown-now")) {
                pool.shutdownNow();
            } else {
                pool.shutdown();
            }
        }
    }

    private static void close(AutoCloseable pool) {
        try {
            pool.close();
        } catch (Exception undeclared) {
            throw new IllegalStateException(undeclared);
        }
    }

    private static void await(ThreadPoolExecutor pool, long millis) {
        try {
            pool.awaitTermination(millis, TimeUnit.MILLISECONDS);
        } catch (InterruptedException interrupt) {
            Thread.currentThread().interrupt();
        }
    }
}
