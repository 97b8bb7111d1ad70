package com.example.shipping;

import dev.ponder.Ponder;
import dev.ponder.decision.Decision;
import dev.ponder.decision.Step;
import dev.ponder.error.BadInputException;
import jakarta.validation.Valid;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import org.springframework.http.HttpStatus;
import org.springframework.http.ProblemDetail;
import org.springframework.web.bind.annotation.ExceptionHandler;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RestController;

@RestController
class QuoteController {
    record Quote(BigDecimal total, List<String> steps) {}

    private final Ponder ponder;

    QuoteController(Ponder ponder) {
        this.ponder = ponder;
    }

    @PostMapping("/quotes")
    Quote quote(@Valid @RequestBody Parcel parcel) {
        Decision decision = ponder.decide("shipping", Ponder.problem(List.of(parcel), Map.of()));
        return new Quote(
                decision.answer().at("/facts/0/total").decimalValue(),
                decision.proof().stream().map(Step::text).toList());
    }

    @ExceptionHandler
    ProblemDetail refuse(BadInputException error) {
        return ProblemDetail.forStatusAndDetail(HttpStatus.BAD_REQUEST, error.getMessage());
    }
}
