package org.acme.orders.order;

public record OrderPlaced(long id) {}
