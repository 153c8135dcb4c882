package io.northwind.videos;

import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RestController;

@RestController
public class VideoController {
    private final Transcoder transcoder;

    public VideoController(Transcoder transcoder) {
        this.transcoder = transcoder;
    }

    @PostMapping("/videos")
    public void upload() {
        transcoder.submit("v1");
    }
}
