package org.acme.orders.order;

import org.springframework.data.repository.CrudRepository;

public interface Purchases extends CrudRepository<Purchase, Long> {}
