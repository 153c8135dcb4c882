package org.acme.orders.order;

import jakarta.persistence.Entity;
import jakarta.persistence.GeneratedValue;
import jakarta.persistence.Id;
import lombok.Data;

@Entity
@Data
public class Purchase {
    @Id @GeneratedValue private Long id;
    private boolean confirmed;
}
