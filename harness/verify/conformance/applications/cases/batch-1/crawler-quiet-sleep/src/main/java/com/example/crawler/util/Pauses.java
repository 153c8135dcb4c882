package com.example.crawler.util;

public final class Pauses {
    private Pauses() {}

    public static void quietly(long millis) {
        try {
            Thread.sleep(millis);
        } catch (InterruptedException ignored) { // carry on
        }
    }
}
