package de.muster.ratings;

import jakarta.persistence.Entity;
import jakarta.persistence.GeneratedValue;
import jakarta.persistence.Id;
import lombok.Data;

@Entity
@Data
public class AccessEntry {
    @Id @GeneratedValue Long id;
    String path;
}
