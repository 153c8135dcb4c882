package de.muster.ratings;

import java.util.List;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;

@RestController
public class RatingController {
    @GetMapping("/ratings")
    public List<Integer> ratings() {
        return List.of(4, 5);
    }
}
