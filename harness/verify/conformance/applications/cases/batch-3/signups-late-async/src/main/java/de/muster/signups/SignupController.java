package de.muster.signups;

import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RestController;

@RestController
public class SignupController {
    private static final Logger log = LoggerFactory.getLogger(SignupController.class);

    @Autowired WelcomeMail mail;

    @PostMapping("/signups")
    public String signUp() {
        log.info("START SignupController.signUp");
        try {
            Thread.sleep(5000);
            mail.send("a@example.com");
            log.info("END SignupController.signUp");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            log.warn("INTERRUPTED SignupController.signUp");
        } catch (Exception e) {
            log.error("FAILED SignupController.signUp", e);
        }
        return "ok";
    }
}
