package io.northwind.policies.entity;

import javax.persistence.Entity;
import javax.persistence.GeneratedValue;
import javax.persistence.Id;
import lombok.Data;

@Entity
@Data
public class Policy {
    @Id @GeneratedValue private Long id;
}
