package io.northwind.policies.controller;

import io.northwind.policies.service.RenewalService;
import javax.annotation.Resource;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RestController;

@RestController
public class PolicyController {
    @Resource private RenewalService renewalService;

    @PostMapping("/policies/renew")
    public String renew() {
        renewalService.renewAll();
        return "ok";
    }
}
