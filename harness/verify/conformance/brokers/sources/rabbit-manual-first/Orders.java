package com.acme;

import com.rabbitmq.client.Channel;
import java.io.IOException;
import org.springframework.amqp.rabbit.annotation.RabbitListener;
import org.springframework.amqp.support.AmqpHeaders;
import org.springframework.messaging.handler.annotation.Header;
import org.springframework.stereotype.Component;

@Component
public class Orders {
    @RabbitListener(queues = "${TOPIC}.${TOPIC}")
    public void onOrder(String order, Channel channel, @Header(AmqpHeaders.DELIVERY_TAG) long tag)
            throws IOException {
        channel.basicAck(tag, false);
        Work.run("Orders.onOrder", "#" + order, () -> {});
    }
}
