package de.muster.ratings;

import org.springframework.data.jpa.repository.JpaRepository;

public interface AccessEntries extends JpaRepository<AccessEntry, Long> {}
