package gracesim.agent;

import java.util.Objects;

/** A place in the shutdown. */
final class Moment {
    static final Moment HOOK = new Moment("shutdown-hook", null);
    static final Moment CLOSED_FIRST = new Moment("context-closed-first", null);
    static final Moment CLOSED = new Moment("context-closed", null);

    final String at;
    final String bean;

    Moment(String at, String bean) {
        this.at = at;
        this.bean = bean;
    }

    Json describe() {
        return new Json().put("at", at).put("bean", bean);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Moment && at.equals(((Moment) other).at)
                && Objects.equals(bean, ((Moment) other).bean);
    }

    @Override
    public int hashCode() {
        return Objects.hash(at, bean);
    }
}
