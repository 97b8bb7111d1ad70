package com.example.shipping;

import dev.ponder.Ponder;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.context.annotation.Bean;

@SpringBootApplication
public class ShippingApplication {
    public static void main(String[] args) {
        SpringApplication.run(ShippingApplication.class, args);
    }

    /** One for all requests. A mistake in the rules stops the start. */
    @Bean
    Ponder ponder() {
        ClassLoader classes = Parcel.class.getClassLoader();
        return Ponder.builder()
                .classPathRules("com/example/shipping/rules", classes)
                .classes(classes)
                .build();
    }
}
