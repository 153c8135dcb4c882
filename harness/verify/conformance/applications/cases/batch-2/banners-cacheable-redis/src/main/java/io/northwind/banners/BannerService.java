package io.northwind.banners;

import org.springframework.cache.annotation.Cacheable;
import org.springframework.stereotype.Service;

@Service
public class BannerService {
    @Cacheable("banners")
    public String find(int slot) {
        return "banner-" + slot;
    }
}
