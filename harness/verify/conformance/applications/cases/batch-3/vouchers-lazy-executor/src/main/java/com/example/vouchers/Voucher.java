package com.example.vouchers;

import jakarta.persistence.Entity;
import jakarta.persistence.GeneratedValue;
import jakarta.persistence.Id;
import lombok.Data;

@Entity
@Data
public class Voucher {
    @Id @GeneratedValue Long id;
}
