package io.northwind.policies.service;

public interface RenewalService {
    void renewAll();
}
