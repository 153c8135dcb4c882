package com.acme;

import io.awspring.cloud.sqs.annotation.SqsListener;
import org.springframework.stereotype.Component;

@Component
public class Parcels {
    @SqsListener("${QUEUE}")
    public void label(String parcel) {
        Work.run("Parcels.label", "#" + parcel, () -> {});
    }
}
