package com.acme;

import com.rabbitmq.client.Channel;
import java.io.IOException;
import org.springframework.amqp.rabbit.annotation.RabbitListener;
import org.springframework.amqp.support.AmqpHeaders;
import org.springframework.messaging.handler.annotation.Header;
import org.springframework.scheduling.annotation.Async;
import org.springframework.stereotype.Component;

@Component
public class Orders {
    @Async
    @RabbitListener(queues = "${TOPIC}.${TOPIC}")
    public void onOrder(String order, Channel channel, @Header(AmqpHeaders.DELIVERY_TAG) long tag)
            throws IOException {
        Work.run("Orders.onOrder", "#" + order, () -> {});
        channel.basicAck(tag, false);
    }
}
