package io.northwind.avatars;

import org.springframework.data.repository.ListCrudRepository;

public interface Avatars extends ListCrudRepository<Avatar, Long> {}
