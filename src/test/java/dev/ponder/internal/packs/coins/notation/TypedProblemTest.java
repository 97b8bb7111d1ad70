package dev.ponder.internal.packs.coins.notation;

import static dev.ponder.testing.Fixtures.SAMPLE;
import static dev.ponder.testing.Fixtures.coins;
import static dev.ponder.testing.Fixtures.lines;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ponder.coins.Fake;
import dev.ponder.coins.Result;
import dev.ponder.coins.Weighing;
import dev.ponder.error.BadInputException;
import dev.ponder.error.LimitException;
import dev.ponder.testing.Messy;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class TypedProblemTest {
    private static final String TABLE = "left,right,result\nA B C D,EFGH,even\n\"A,B,C,I\",EFJK,up\nABIJ,E-H,=\n";

    @ParameterizedTest
    @ValueSource(
            strings = {
                "AB CD down",
                "A,B C,D right-heavy",
                "A, B   C , D  DOWN  # the right pan sank",
                "A B vs C D down",
                "A+B VS. C+D <",
                "AB < CD",
                "AB<CD",
                "A B < C D",
                "A-B C-D down",
                "left right result\nab cd Down",
                "Result;Right;Left\ndown;C,D;A,B",
                "Weighings of Monday,,\n,,\n#,left,right,result,note\n,,,,\n1,AB,CD,down,\"two\nlines\"\n",
                "sep=;\nleft ; right ; result\n AB ; \"CD\" ; down ;;\nleft;right;result\n",
                "left\tright\tresult\n# a comment\nA B\tC D\t'<",
                "\"coins: A,B,C,D\",,\n\"left\",\"right\",\"result\"\nAB,CD,down",
                "AB CD down\ncoins: A - D"
            })
    void everyFormSaysTheSame(String typed) {
        assertThat(coins(typed).weighings())
                .extracting(each -> List.of(each.left(), each.right(), each.result()))
                .containsExactly(List.of(List.of("A", "B"), List.of("C", "D"), Result.RIGHT_HEAVY));
    }

    @ParameterizedTest
    @EnumSource(Messy.class)
    void aMessyFileReadsAsTheCleanOne(Messy mess) {
        for (String clean : List.of(SAMPLE, TABLE)) {
            assertThat(TypedProblem.read(mess.lines(clean), null, Fake.EITHER, TypedProblem.OPTION_OR_LINE)
                            .problem()
                            .weighings())
                    .isEqualTo(coins(SAMPLE).weighings());
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1-12          | 12 1 up                     | 12
            A,B,C,AB      | AB C up                     | AB
            a,A,b         | a A up                      | a
            gold,lead     | GOLD Lead up                | gold
            old coin,new  | old coin vs new up          | old coin
            up,down,vs    | vs up down                  | vs
            <b>,x=1       | <b> x=1 up                  | <b>
            a,b,a-1       | a-1 a up                    | a-1
            假,真,币      | 假 真 up                    | 假
            c08-c10       | c09 c10 up                  | c09
            """)
    void aTokenThatIsANameIsThatCoin(String names, String line, String left) {
        assertThat(coins("coins: " + names + "\n" + line).weighings().get(0).left())
                .containsExactly(left);
    }

    /** A slash stands for a line end. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            A B up / / AB C up                   | line 3: weighing 2 has 2 coins on the left and 1 on the right; expected
            AB CA up                             | line 1: weighing 1 has the coin "A" twice; expected
            AB CM up                             | line 1: there is no coin "M", as in "CM"; expected one of A B C
            A B sideways                         | line 1: the result is "sideways"; expected even, up or down
            A B                                  | line 1: "A B" is not two pans and a result; expected
            A B C D up                           | line 1: it is not clear where the left pan ends
            coins: 1-12 / 123 456 up             | line 2: there is no coin "123"; expected
            coins: ab,AB,c / Ab c up             | line 2: the coin "Ab" could be ab or AB; expected
            coins: 9-1                           | line 1: the range "9-1" runs backwards; expected
            A B up / coins: A,B,A                | line 2: the coin "A" is listed twice; expected
            coins: A-C / coins: A-D              | line 2: the coins were already named on line 1; expected
            coins:                               | line 1: the list of coins is empty; expected
            left,right,result / A,B,C,D,up       | line 2: this row has 5 cells; expected 3
            left,right,result / ,,up             | line 2: weighing 1 has 0 coins on the left
            left,right,result / "A,B,up          | line 2: a quoted cell is not closed; expected
            A B up / left,right,result / C,D,up  | line 1: this weighing stands above the table's header; expected
            """)
    void badInputNamesItsLineAndWhatWasExpected(String typed, String message) {
        assertThatThrownBy(() -> coins(typed.replaceAll(" ?/ ?", "\n")))
                .isInstanceOf(BadInputException.class)
                .hasMessageStartingWith("input, " + message);
    }

    @ParameterizedTest
    @ValueSource(strings = {"# note\n#1 #2 up # note", "left,right,result\n# 3,4,up\n#1,#2,up # note"})
    void aHashInACoinsNameStartsNoComment(String typed) {
        assertThat(TypedProblem.read(lines(typed), List.of("#1", "#2"), Fake.EITHER, TypedProblem.OPTION_OR_LINE)
                        .problem()
                        .weighings())
                .containsExactly(new Weighing(1, List.of("#1"), List.of("#2"), Result.LEFT_HEAVY));
    }

    @Test
    void twoListsOfCoinsMustAgree() {
        assertThatThrownBy(() -> TypedProblem.read(
                        lines("coins: A-C"), List.of("A", "B"), Fake.EITHER, TypedProblem.OPTION_OR_LINE))
                .hasMessageStartingWith("input, line 1: these coins differ from those of --coins");
    }

    @Test
    void aProblemAtTheLimitsIsReadAndOnePastThemIsRefused() {
        assertThat(coins("coins: 1-100000\n" + "1 2 up\n".repeat(50)).weighings())
                .hasSize(50);
        assertThat(coins("A B up\n".repeat(10_000)).weighings()).hasSize(10_000);
        assertOverLimit("coins: 1-100001", "number of coins is 100,001, over the limit of 100,000");
        assertOverLimit("coins: 1-99999999999999999999", "number of coins is over the limit of 100,000");
        assertOverLimit("A B up\n".repeat(10_001), "number of weighings is 10,001, over the limit of 10,000");
        assertOverLimit("coins: 1-100000\n" + "1 2 up\n".repeat(51), "over the limit of 5,000,000");
        assertOverLimit("#".repeat(17 << 20), "over the limit of 16 MB");
    }

    private static void assertOverLimit(String typed, String message) {
        assertThatThrownBy(() -> coins(typed))
                .isInstanceOf(LimitException.class)
                .hasMessageEndingWith(message);
    }

    @ParameterizedTest
    @ValueSource(strings = {"12", "12 coins", "1 to 12", "1 to 6, 7 through 12"})
    void aCountOrARangeInWordsNamesThatManyCoins(String list) {
        assertThat(CoinList.parse(list)).isEqualTo(CoinList.parse("1-12"));
        assertThat(coins("coins: " + list).coins()).hasSize(12);
    }
}
