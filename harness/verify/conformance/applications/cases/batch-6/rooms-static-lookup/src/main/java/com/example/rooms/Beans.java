package com.example.rooms;

import org.springframework.context.ApplicationContext;
import org.springframework.context.ApplicationContextAware;
import org.springframework.stereotype.Component;

@Component
public class Beans implements ApplicationContextAware {
    private static ApplicationContext context;

    @Override
    public void setApplicationContext(ApplicationContext given) {
        context = given;
    }

    public static <T> T get(Class<T> type) {
        return context.getBean(type);
    }
}
