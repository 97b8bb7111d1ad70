package dev.ponder.app.cli;

import dev.ponder.app.scheme.Design;
import dev.ponder.app.scheme.Scheme;
import dev.ponder.app.scheme.SchemeCheck;
import dev.ponder.coins.Fake;
import dev.ponder.internal.packs.fakes.FakesPack;
import dev.ponder.internal.text.TypedText;
import java.io.IOException;
import java.io.InputStream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

@Command(name = "scheme")
final class SchemeCommand {
    @ParentCommand
    private PonderCommand shared;

    @Command(name = "design")
    int design(
            @Parameters(paramLabel = "N") String coins,
            @Option(names = "--fake", order = 2, paramLabel = "light|heavy", defaultValue = "either") Fake fake) {
        Printer printer = shared.reportPrinter("scheme design");
        printer.print(new Design(TypedText.wholeNumber(coins, "the number of coins"), fake, shared.reasoner()));
        return Exit.OK;
    }

    @Command(name = "check")
    int check(
            @Parameters(arity = "0..1", defaultValue = "-", paramLabel = "FILE") String file,
            @Mixin CoinOptions options)
            throws IOException {
        Printer printer = shared.reportPrinter("scheme check");
        Scheme scheme;
        try (InputStream in = shared.terminal.open(file)) {
            scheme = Scheme.read(shared.terminal.lines(file, in), options.coins(), options.fake, options::fakesFields);
        }
        if (scheme.usesFakes()) {
            FakesPack.requireNoRulesLeftBehind(
                    shared.reasoner().catalog().pack("fakes").folders());
        }
        SchemeCheck check = new SchemeCheck(scheme, shared.reasoner());
        printer.print(check);
        return check.passed() ? Exit.OK : Exit.CHECK_FAILED;
    }
}
