package com.example.shipping;

import java.math.BigDecimal;

public record Price(BigDecimal total) {}
