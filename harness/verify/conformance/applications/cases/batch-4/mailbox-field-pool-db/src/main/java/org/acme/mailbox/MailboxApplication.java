package org.acme.mailbox;

import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;

@SpringBootApplication
public class MailboxApplication {
    public static void main(String[] args) {
        SpringApplication.run(MailboxApplication.class, args);
    }
}
