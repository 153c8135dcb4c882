import org.elasticmq.rest.sqs.SQSRestServerBuilder;

/** Serves SQS's protocol on the given host and port. */
public class Queues {
    public static void main(String[] arguments) {
        SQSRestServerBuilder.withInterface(arguments[0])
                .withPort(Integer.parseInt(arguments[1]))
                .start()
                .waitUntilStarted();
    }
}
