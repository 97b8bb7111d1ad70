package dev.ponder.rules;

import static dev.ponder.testing.Fixtures.SAMPLE;
import static dev.ponder.testing.Fixtures.coins;
import static dev.ponder.testing.Fixtures.withCoinRules;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ponder.error.LimitException;
import dev.ponder.error.RuleFailureException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BrokenRulesTest {
    @TempDir
    Path folder;

    /** A slash stands for a line end. The DRL starts on line 2. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            rule "R" / when / Coin() ) / then / end                                     | 4 | not valid DRL
            rule "R" / salience 1 / @explain( "x" ) / when / then / end                 | 4 | before attributes
            rule "R" / when / Coin() / then / insert( new Genuine( "A" ) );             | 6 | end of file
            rule "R" / when / Coin() / Coin( nmae == "A" ) / then / end                 | 5 | nmae
            rule "R" / when / Coin() / Coyn() / then / end                              | 5 | Coyn
            rule "R" / when / Coin() / then / int i = 1; / insert( new Genuine( $c ) ); / end | 7 | $c
            rule "R" / when / Coin() / then / insert( new Genuine( 1, 2 ) ); / end      | 6 | Genuine
            rule "R" / @explain( a = "x", b = "y" ) / when / Coin() / then / end        | 2 | not one string
            rule "R" when then end / rule "R" when then end                             | 3 | same name
            rule "A coin that went both way is genuine" enabled false when then end     | 2 | did you mean
            declare D / coin : Strng / end                                              | 3 | Strng
            """)
    void aMistakeIsReportedAtItsLine(String drl, int line, String cause) {
        assertThatThrownBy(() -> withCoinRules(folder, drl.replace(" / ", "\n")).rules("coins"))
                .isInstanceOf(RuleFailureException.class)
                .hasMessageStartingWith("coins/mine.drl:" + line + ": ")
                .hasMessageContaining(cause);
    }

    @Test
    void aRuleThatThrowsIsNamedWithItsFacts() {
        String drl = "rule \"Boom\" when Coin( name == \"C\" ) then throw new IllegalStateException( \"no\" ); end";
        assertThatThrownBy(() -> withCoinRules(folder, drl).decide(coins(SAMPLE)))
                .isInstanceOf(RuleFailureException.class)
                .hasMessage(
                        "the rule \"Boom\" (coins/mine.drl:2) threw java.lang.IllegalStateException: no on Coin(name: C)");
    }

    @Test
    void aConditionThatThrowsIsARuleFailure() {
        String drl = "rule \"Boom\" when Coin( name.charAt( 5 ) == 'x' ) then end";
        assertThatThrownBy(() -> withCoinRules(folder, drl).decide(coins(SAMPLE)))
                .isInstanceOf(RuleFailureException.class)
                .hasMessageContainingAll("Boom", "mine.drl", "IndexOutOfBounds");
    }

    @Test
    void aRuleThatLoopsMeetsTheDefaultBudgetAndIsNamed() {
        String drl = """
                declare Tick count : int end
                rule "Begin" when Coins() then insert( new Tick( 0 ) ); end
                rule "For ever" when Tick( $count : count ) then insert( new Tick( $count + 1 ) ); end""";
        assertThatThrownBy(() -> withCoinRules(folder, drl).decide(coins(SAMPLE)))
                .isInstanceOf(LimitException.class)
                .hasMessageContainingAll("--max-firings", "\"For ever\" (coins/mine.drl:4)");
    }

    @Test
    void twoVerdictsAreAnError() {
        String drl = "rule \"Hasty\" when Coins() then insert( new Contradiction() ); end";
        assertThatThrownBy(() -> withCoinRules(folder, drl).decide(coins(SAMPLE)))
                .isInstanceOf(RuleFailureException.class)
                .hasMessageContainingAll("more than one verdict", "coins/mine.drl:2");
    }
}
