package org.acme.cleanup;

public abstract class AbstractJob {
    protected void inBatches(int batches) throws InterruptedException {
        for (int i = 0; i < batches; i++) {
            Thread.sleep(1000);
        }
    }
}
