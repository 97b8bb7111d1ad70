package com.example.shipping;

import java.math.BigDecimal;
import java.time.LocalDate;

public record Parcel(BigDecimal kilos, Zone zone, LocalDate collection) {
    public enum Zone { HOME, ABROAD }
}
