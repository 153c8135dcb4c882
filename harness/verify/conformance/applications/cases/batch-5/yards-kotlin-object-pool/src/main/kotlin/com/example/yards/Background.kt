package com.example.yards

import java.util.concurrent.ExecutorService
import java.util.concurrent.Executors

object Background {
    val pool: ExecutorService by lazy { Executors.newFixedThreadPool(2) }
}
