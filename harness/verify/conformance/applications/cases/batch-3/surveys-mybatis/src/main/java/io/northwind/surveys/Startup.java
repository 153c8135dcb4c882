package io.northwind.surveys;

import io.northwind.surveys.service.AnswerImporter;
import lombok.RequiredArgsConstructor;
import org.springframework.boot.CommandLineRunner;
import org.springframework.stereotype.Component;

@Component
@RequiredArgsConstructor
public class Startup implements CommandLineRunner {
    private final AnswerImporter importer;

    @Override
    public void run(String... args) {
        importer.importAnswers();
    }
}
