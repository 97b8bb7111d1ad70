package com.example.shipping;

import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Positive;
import java.math.BigDecimal;
import java.time.LocalDate;

public record Parcel(
        @NotNull @Positive BigDecimal kilos,
        @NotNull Zone zone,
        @NotNull LocalDate collection) {
    public enum Zone {
        HOME,
        ABROAD
    }
}
