package com.acme;

import org.springframework.beans.factory.config.BeanDefinition;
import org.springframework.beans.factory.config.BeanFactoryPostProcessor;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.util.StringUtils;

/** The code that tune prints. */
@Configuration
public class Dependencies {
    @Bean
    static BeanFactoryPostProcessor quartzSchedulerDependencies() {
        return beans -> {
            BeanDefinition scheduler = beans.getBeanDefinition("quartzScheduler");
            scheduler.setDependsOn(StringUtils.concatenateStringArrays(
                    scheduler.getDependsOn(), new String[] {"dataSource"}));
        };
    }
}
