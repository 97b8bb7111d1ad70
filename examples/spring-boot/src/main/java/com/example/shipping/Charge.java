package com.example.shipping;

import java.math.BigDecimal;

public record Charge(String reason, BigDecimal amount) {}
