package de.muster.sessions;

public interface SessionStore {
    void expire(String id);
}
