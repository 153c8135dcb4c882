package com.example.roles;

public interface Directory {
    void sync();
}
