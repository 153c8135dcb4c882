package io.northwind.avatars;

import lombok.RequiredArgsConstructor;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequiredArgsConstructor
public class AvatarController {
    private final Cropper cropper;
    private final Avatars avatars;

    @GetMapping("/avatars")
    long count() {
        return avatars.count();
    }

    @PostMapping("/avatars")
    void upload() {
        cropper.crop();
    }
}
