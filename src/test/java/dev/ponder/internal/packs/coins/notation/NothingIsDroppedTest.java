package dev.ponder.internal.packs.coins.notation;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.ponder.coins.Weighing;
import dev.ponder.testing.Fixtures;
import dev.ponder.testing.Outcome;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A line that may be a weighing or a coin is read, or refused with the cause. In these inputs a slash ends a line. */
class NothingIsDroppedTest {
    private static Outcome coins(String input, String... options) {
        return Outcome.of(
                input.replace('/', '\n'),
                Stream.concat(Stream.of("coins"), Stream.of(options)).toArray(String[]::new));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '!', quoteCharacter = '`', textBlock = """
        `id,left,right,result/1,A,B,up/#2 redone,A,C,even` ! line 3: this begins with "#"
        `id;left;right;result/1;A;B;up/# 2;A;C;evn`        ! line 3: this begins with "#"
        `coins: 1-4/left,right,result/1,2,up/#1,#3,even`   ! line 4: this begins with "#"
        `coins: 1-4/1 2 up/#1 #3 even`                     ! line 3: this begins with "#"
        `A B up/#2: A C even`                              ! line 2: this begins with "#"
        A B upp/left,right,result/C,D,up                   ! line 1: this weighing stands above
        A,B,up/left,right,result/C,D,up                    ! line 1: this weighing stands above
        A Z up/left,right,result/C,D,up                    ! line 1: this weighing stands above
        ab vs cd/left,right,result/C,D,up                  ! line 1: this weighing stands above
        1,A,B,up,by me/n,left,right,result,by/2,C,D,up     ! line 1: this weighing stands above
        `coins: A B #3 D`                                  ! line 1: it is not clear whether "#"
        `coins: A, B, #x, D`                               ! line 1: it is not clear whether "#"
        `coins: A, B, # 3, D`                              ! line 1: it is not clear whether "#"
        `coins: C# D#`                                     ! line 1: it is not clear whether "#"
        ABCD EFGH even/IJK ABC even                        ! no weighing tilts, so the answer turns on which coins there are; expected --coins
        left,right,result/A,B,even                         ! no weighing tilts
        ABCDEF GHIJKL even                                 ! no weighing tilts
        """)
    void whatIsUnclearIsRefused(String input, String cause) {
        Outcome refused = coins(input);

        assertThat(refused.err()).contains(cause);
        assertThat(refused.exit()).isEqualTo(2);
        assertThat(refused.out()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '!', quoteCharacter = '`', textBlock = """
        `coins: A, B, #3, D/A #3 up`                                  ! A B #3 D ! 1
        `coins: #1-#4 # the new ones/#1-#2<#3-#4`                     ! #1 #2 #3 #4 ! 1
        `coins: A-C # and not D/#A B up/# 1 A B up/A C up #2`         ! A B C ! 1
        `coins: A-C/id,left,right,result/#1,A,B,up/#2 redone,A,C,even` ! A B C ! 2
        `coins: A-C/left,right,result/#A,B,up/"# so, then",,/A,C,up`  ! A B C ! 1
        `coins: A-C/id,left,right,result/# first, we set, it, level/1,A,C,up` ! A B C ! 1
        `coins: A-C/Lab A/A check of the mint/left,right,result/A,C,up` ! A B C ! 1
        `"coins: A B C","",""/"left","right","result"/"A","B","up"`   ! A B C ! 1
        `"";"coins: A-C";""/A B up;;`                                 ! A B C ! 1
        `"coins:","A","B","C"/"A B up","",""`                         ! A B C ! 1
        `coins: A-C,"",""/A B up`                                     ! A B C ! 1
        `"coins: A,B,C,D"|""/"A,B C,D up"`                            ! A B C D ! 1
        `"coins: A-C"	""	""/A B up`                                 ! A B C ! 1
        """)
    void whatIsClearIsRead(String input, String names, int weighings) {
        Outcome read = coins(input, "--format=json");
        assertThat(read.err()).isEmpty();
        JsonNode problem = Fixtures.parse(read.out()).get("problem");

        assertThat(problem.get("coins").valueStream().map(JsonNode::asText)).containsExactly(names.split(" ", -1));
        assertThat(problem.get("weighings")).hasSize(weighings);
    }

    @Test
    void aSchemeIsNotFailedForACoinThatNobodyMentioned() {
        Outcome unnamed = Outcome.of("A B\nA C\n", "scheme", "check");

        assertThat(unnamed.err()).contains("the scheme never weighs D", "expected --coins");
        assertThat(unnamed.exit()).isEqualTo(2);
        assertThat(Outcome.of("A B\nA C\n", "scheme", "check", "--coins=A-C").exit())
                .isZero();
    }

    /** The second line's unknown coin would be met first, were any line spelt out before they are counted. */
    @Test
    void tooManyWeighingsAreRefusedFromTheirCount() {
        Outcome refused = coins("coins: 1-100000/x y up/" + "1-50000 = 50001-100000/".repeat(600));

        assertThat(refused.err()).contains("line 52: coins times weighings is 5,100,000, over the limit");
        assertThat(refused.exit()).isEqualTo(3);
        assertThat(Outcome.of("100000 600\n", "judge", "poj1029").exit()).isEqualTo(3);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "left,right,result,note/A,B,up,'one/two'/A,C,even,",
                "left,right,result,note/A,B,up,'one//''two''/'/A,C,even,'three/four'",
                "note,left,right,result,more/'one/two',A,B,up,'x/y'/,A,C,even",
                "left,right,result,'long/note'/A,B,up,/A,C,even,"
            })
    void theRowAfterACellOfSeveralLinesCounts(String table) {
        assertThat(Fixtures.coins(Fixtures.quoted(table).replace('/', '\n')).weighings())
                .extracting(Weighing::right)
                .containsExactly(List.of("B"), List.of("C"));
    }
}
