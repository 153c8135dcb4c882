package gracesim.agent;

import java.util.List;

/** The file's top level. docs/record.md describes the format. */
final class Recording {
    private static final int VERSION = 1;

    private Recording() {}

    static Json describe(boolean atHalt) {
        List<Json> contexts = Context.describeAll();
        String java = System.getProperty("java.specification.version");
        Json file = new Json()
                .put("format", "gracesim-recording")
                .put("version", VERSION)
                .put("java", Integer.parseInt(java.startsWith("1.") ? java.substring(2) : java))
                .put("began_at_ms", Clock.BEGAN_AT_MS)
                .put("until_ms", Clock.millis(Clock.now()))
                .put("contexts", contexts)
                .count("handlers", Site.all().stream().filter(Site::servesRequests).count())
                .put("pools", Pool.describeAll())
                .put("tasks", Task.describeAll(InFlight.all()));
        return file.put("stop", Stop.describe(atHalt)).put("gaps", Gaps.all());
    }
}
