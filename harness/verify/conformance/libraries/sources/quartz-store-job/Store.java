package com.acme;

import org.springframework.beans.factory.DisposableBean;
import org.springframework.stereotype.Component;

@Component
public class Store implements DisposableBean {
    private volatile boolean closed;

    void write() {
        if (closed) {
            throw new IllegalStateException("closed");
        }
    }

    @Override
    public void destroy() {
        closed = true;
    }
}
