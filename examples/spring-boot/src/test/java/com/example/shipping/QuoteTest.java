package com.example.shipping;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.time.LocalDate;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.boot.test.context.SpringBootTest;
import org.springframework.boot.test.web.client.TestRestTemplate;
import org.springframework.http.HttpStatus;

@SpringBootTest(webEnvironment = SpringBootTest.WebEnvironment.RANDOM_PORT)
class QuoteTest {
    @Autowired
    TestRestTemplate http;

    @Test
    void aQuoteComesWithItsSteps() {
        Parcel parcel = new Parcel(new BigDecimal("2"), Parcel.Zone.ABROAD, LocalDate.parse("2026-03-07"));
        QuoteController.Quote quote = http.postForObject("/quotes", parcel, QuoteController.Quote.class);
        assertThat(quote.total()).isEqualTo("13.90");
        assertThat(quote.steps())
                .anyMatch(step -> step.contains("Weekend collection") && step.contains("is \"SATURDAY\""));
    }

    @Test
    void aParcelWithNoWeightIsRefused() {
        assertThat(http.postForEntity("/quotes", java.util.Map.of("zone", "HOME"), String.class)
                        .getStatusCode())
                .isEqualTo(HttpStatus.BAD_REQUEST);
    }
}
