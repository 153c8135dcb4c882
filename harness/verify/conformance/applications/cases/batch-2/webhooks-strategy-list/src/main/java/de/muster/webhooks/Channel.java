package de.muster.webhooks;

public interface Channel {
    void deliver(String message);
}
