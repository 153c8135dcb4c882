package org.acme.coupons;

import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RestController;

@RestController
public class CouponController {
    @Autowired private CouponService service;

    @PostMapping("/coupons")
    public void issue() {
        service.issueLater(100);
    }
}
