package com.example.bookings

import org.springframework.jdbc.core.simple.JdbcClient
import org.springframework.stereotype.Repository

interface Bookings {
    fun markArchived(id: Int)
}

@Repository
internal class JdbcBookings(private val jdbc: JdbcClient) : Bookings {
    override fun markArchived(id: Int) {
        jdbc.sql("select :id").param("id", id).query().listOfRows()
    }
}
