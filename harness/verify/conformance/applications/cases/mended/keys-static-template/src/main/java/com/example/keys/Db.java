package com.example.keys;

import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.stereotype.Component;

@Component
public class Db {
    private static JdbcTemplate jdbc;

    @Autowired
    void setJdbc(JdbcTemplate given) {
        jdbc = given;
    }

    static void ping() {
        jdbc.execute("select 1");
    }
}
