package io.northwind.avatars;

import jakarta.persistence.Entity;
import jakarta.persistence.GeneratedValue;
import jakarta.persistence.Id;

@Entity
public class Avatar {
    @Id @GeneratedValue Long id;
}
