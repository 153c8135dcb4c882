package gracesim.reference;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetSocketAddress;
import java.nio.ByteBuffer;
import java.nio.channels.SocketChannel;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import org.apache.catalina.Lifecycle;
import org.apache.catalina.startup.Tomcat;
import org.springframework.beans.BeanWrapperImpl;
import org.springframework.context.ApplicationContext;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RestController;

/** Both ends of the scenario's HTTP requests, which pass through Boot's own Tomcat on loopback. */
@RestController
final class Requests {
    static final String LOOPBACK = "127.0.0.1";
    private static final long POLL_MILLIS = 20;

    private final Map<Integer, Runnable> unserved = new ConcurrentHashMap<>();
    private final AtomicInteger sent = new AtomicInteger();
    private InetSocketAddress server;
    private List<Lifecycle> listening;

    @GetMapping("/{id}")
    public String serve(@PathVariable("id") int id) {
        try {
            unserved.remove(id).run();
            return "done";
        } catch (Body.Failure failure) {
            return "failed";
        }
    }

    /** The first request sets up the DispatcherServlet, which would make it late. */
    void warmUp(ApplicationContext context) {
        Tomcat tomcat = (Tomcat) new BeanWrapperImpl(context).getPropertyValue("webServer.tomcat");
        listening = List.of(tomcat.getServer(), tomcat.getConnector());
        server = new InetSocketAddress(LOOPBACK, tomcat.getConnector().getLocalPort());
        exchange(() -> {});
    }

    void send(Body body) {
        boolean open = listening.stream().allMatch(part -> part.getState().isAvailable());
        new Thread(() -> body.offer(() -> {
            if (!open) {
                // The kernel may still complete the connection, but nothing will accept it.
                new Thread(() -> tryAnyway(body)).start();
                throw new IllegalStateException("the server has stopped");
            }
            exchange(body);
        })).start();
    }

    /** Should a stopped server serve it after all, the run is logged and the counts do not add up. */
    private void tryAnyway(Body body) {
        try {
            exchange(body);
        } catch (UncheckedIOException refusal) {
            // As expected.
        }
    }

    /** Throws if the request is refused or turned away; one that is accepted and then lost just ends. */
    private void exchange(Runnable work) {
        int id = sent.incrementAndGet();
        unserved.put(id, work);
        try (SocketChannel channel = SocketChannel.open(server)) {
            if (isAnswered(channel, id) && unserved.containsKey(id)) {
                throw new IOException("turned away");
            }
        } catch (IOException refusal) {
            throw new UncheckedIOException(refusal);
        }
    }

    // It polls, because the JVM's halt waits 300 ms for a thread that is blocked in native code.
    private static boolean isAnswered(SocketChannel channel, int id) {
        try {
            channel.write(StandardCharsets.US_ASCII.encode("GET /" + id + " HTTP/1.0\r\n\r\n"));
            channel.configureBlocking(false);
            ByteBuffer answer = ByteBuffer.allocate(1024);
            while (channel.read(answer) >= 0) {
                Journal.block(POLL_MILLIS);
            }
            return answer.position() > 0;
        } catch (IOException reset) {
            return false;
        }
    }
}
