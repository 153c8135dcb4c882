package com.example.payroll;

import java.util.stream.IntStream;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.boot.ApplicationArguments;
import org.springframework.boot.ApplicationRunner;
import org.springframework.stereotype.Component;

@Component
public class PayrollRunner implements ApplicationRunner {
    @Autowired PayslipWriter writer;

    @Override
    public void run(ApplicationArguments args) {
        IntStream.rangeClosed(1, 3).forEach(writer::write);
    }
}
