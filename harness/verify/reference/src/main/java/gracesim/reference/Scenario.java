package gracesim.reference;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.util.ClassUtils;
import org.yaml.snakeyaml.Yaml;

/** One self-contained scenario file, and the command line that hands its settings to Boot. */
final class Scenario {
    static final boolean SINCE_BOOT_3_2 = ClassUtils.hasMethod(Scheduled.class, "scheduler");

    final Node root;
    final Map<String, Node> beans;
    final Map<String, Node> tasks;
    private final Path folder;

    Scenario(Path file) throws IOException {
        try (InputStream input = Files.newInputStream(file)) {
            root = new Node(new Yaml().load(input));
        }
        if (root.has("extends")) {
            throw new IllegalArgumentException(file + ": play it with run_all.sh --real, which resolves `extends`");
        }
        folder = file.toAbsolutePath().getParent();
        beans = root.get("beans").entries();
        tasks = root.get("tasks").entries();
    }

    boolean anyTaskHas(String key) {
        return tasks.values().stream().anyMatch(task -> task.has(key));
    }

    String typeOf(String bean) {
        return root.get("beans").get(bean).get("type").or("").text();
    }

    String[] bootArguments() {
        Node spring = root.get("spring");
        Map<String, String> properties = new LinkedHashMap<>();
        List<String> locations = new ArrayList<>();
        for (String name : spring.get("config").texts()) {
            Path path = folder.resolve(name);
            locations.add("file:" + path + (Files.isDirectory(path) ? "/" : ""));
        }
        if (!locations.isEmpty()) {
            properties.put("spring.config.location", String.join(",", locations));
        }
        if (spring.has("profiles")) {
            properties.put("spring.profiles.active", String.join(",", spring.get("profiles").texts()));
        }
        spring.get("properties").entries().forEach((name, value) -> flatten(name, value, properties));
        properties.put("spring.main.banner-mode", "off");
        properties.put("spring.main.web-application-type", anyTaskHas("request") ? "servlet" : "none");
        properties.put("server.address", Requests.LOOPBACK);
        properties.put("server.port", "0");
        return properties.entrySet().stream().map(entry -> "--" + entry).toArray(String[]::new);
    }

    private static void flatten(String name, Node value, Map<String, String> into) {
        if (value.isMap()) {
            value.entries().forEach((key, item) -> flatten(name + "." + key, item, into));
        } else if (value.exists()) {
            into.put(name, String.join(",", value.texts()));
        }
    }
}
