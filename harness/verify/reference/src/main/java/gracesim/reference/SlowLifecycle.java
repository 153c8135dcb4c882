package gracesim.reference;

import org.springframework.context.SmartLifecycle;

/** A member of a stop phase that takes its time, on the closing thread or on its own. */
final class SlowLifecycle implements SmartLifecycle {
    private final String name;
    private final Node bean;
    private volatile boolean running;

    SlowLifecycle(String name, Node bean) {
        this.name = name;
        this.bean = bean;
    }

    @Override
    public int getPhase() {
        return bean.get("phase").or(DEFAULT_PHASE).number();
    }

    @Override
    public boolean isRunning() {
        return running;
    }

    @Override
    public void start() {
        running = true;
    }

    @Override
    public void stop() {
        Moments.reach(Moments.stopOf(name));
        Journal.block(bean.get("stop-takes").or(0).millis());
        running = false;
    }

    @Override
    public void stop(Runnable done) {
        Beans.CLOSING.add(name);
        Runnable stopping = () -> SmartLifecycle.super.stop(done);
        if (bean.get("stop-blocks").flag()) {
            stopping.run();
        } else {
            new Thread(stopping, name).start();
        }
    }
}
