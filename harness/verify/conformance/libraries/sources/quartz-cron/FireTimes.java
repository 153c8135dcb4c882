import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.text.ParseException;
import java.time.Instant;
import java.util.Date;
import java.util.TimeZone;
import org.quartz.CronExpression;

/** Prints each expression of its input with its first firings in UTC, or with "refused". */
public class FireTimes {
    public static void main(String[] arguments) throws IOException {
        BufferedReader lines = new BufferedReader(new InputStreamReader(System.in));
        for (String line; (line = lines.readLine()) != null; ) {
            System.out.println(line + firings(line, Date.from(Instant.parse(arguments[0]))));
        }
    }

    private static String firings(String expression, Date after) {
        StringBuilder times = new StringBuilder();
        try {
            CronExpression cron = new CronExpression(expression);
            cron.setTimeZone(TimeZone.getTimeZone("UTC"));
            for (int i = 0; i < 8 && (after = cron.getNextValidTimeAfter(after)) != null; i++) {
                times.append('\t').append(after.toInstant().getEpochSecond());
            }
        } catch (ParseException e) {
            return "\trefused";
        }
        return times.toString();
    }
}
