package dev.ponder.cli;

import dev.ponder.scheme.Design;
import dev.ponder.scheme.Scheme;
import dev.ponder.scheme.SchemeCheck;
import dev.ponder.text.Typing;
import java.io.IOException;
import java.io.InputStream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

@Command(
        name = "scheme",
        description = {"Design and check weighing schemes, whose weighings are all chosen in advance.", ""},
        footer = {"  ponder scheme design 12", "  ponder scheme check scheme.txt"})
final class SchemeCommand {
    @ParentCommand
    private PonderCommand shared;

    @Command(
            name = "design",
            description = "Give the fewest weighings that name the false coin and its weight, with a table of answers.",
            footer = {"  ponder scheme design 12", "  ponder scheme design 39 --format json"})
    int design(@Parameters(paramLabel = "N", description = "The number of coins, from 3.") String coins) {
        Printer printer = shared.reportPrinter("scheme design");
        printer.print(new Design(Typing.wholeNumber(coins, "the number of coins"), shared.ponder()));
        return Exit.OK;
    }

    @Command(
            name = "check",
            description = {
                "Run every case of a scheme through the rules, and exit with 1 if two look the same.",
                "Write one weighing a line, with no result, as ABCD EFGH or 1 2 3 vs 4 5 6; or give JSON:",
                "  {\"coins\": [\"A\", \"B\", \"C\"], \"weighings\": [{\"left\": [\"A\"], \"right\": [\"B\"]}]}",
                ""
            },
            footer = {
                "  printf 'A B\\nA C\\n' | ponder scheme check --coins A-C",
                "  ponder scheme design 12 | ponder scheme check"
            })
    int check(
            @Parameters(
                            arity = "0..1",
                            defaultValue = "-",
                            paramLabel = "FILE",
                            description = "The scheme (default: standard input).")
                    String file,
            @Mixin CoinOptions options)
            throws IOException {
        Printer printer = shared.reportPrinter("scheme check");
        Scheme scheme;
        try (InputStream in = shared.terminal().open(file)) {
            scheme = Scheme.read(shared.terminal().lines(file, in), options.coins(), options.fake());
        }
        SchemeCheck check = new SchemeCheck(scheme, shared.ponder());
        printer.print(check);
        return check.passed() ? Exit.OK : Exit.CHECK_FAILED;
    }
}
