package dev.ponder.internal.codec;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ponder.Ponder;
import dev.ponder.decision.Decision;
import dev.ponder.testing.Fixtures;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

public class FactCodecTest {
    public record Point(int x, List<String> tags) {}

    public static class Account {
        public String owner = "Ann";
        private final int xAxis = 2;
        private final boolean open = true;
        private final String password;

        Account(String password) {
            this.password = password;
        }

        public int getxAxis() {
            return xAxis;
        }

        public boolean isOpen() {
            return open && !password.isEmpty();
        }
    }

    @Test
    void aFactShowsWhatItsAccessorsDoAndNothingPrivate() {
        assertThat(FactWriter.brief(new Point(1, List.of("a")))).isEqualTo("Point(x: 1, tags: [a])");
        assertThat(FactWriter.brief(new Account("secret"))).isEqualTo("Account(owner: Ann, xAxis: 2, open: true)");
    }

    @Test
    void twoThatMayDifferInWhatTheyHideAreNotTakenForOne() {
        Account account = new Account("one");

        assertThat(Snapshot.of(account))
                .isEqualTo(Snapshot.of(account))
                .isNotEqualTo(Snapshot.of(new Account("other")));
        assertThat(Snapshot.of(new Point(1, List.of()))).isEqualTo(Snapshot.of(new Point(1, List.of())));
    }

    @Test
    void aDeclaredTypeIsReadAndWrittenWhateverItsFieldsAreCalled() {
        Ponder ponder =
                Ponder.builder().rules(Map.of("own/a.drl", """
            declare Base  URL : String  xAxis : int end
            declare In extends Base @given @answer  isOpen : boolean  type : String  _id : long  größe : int end""")).lazily().build();
        String fact = Fixtures.quoted("{'type':'In','URL':'u','xAxis':1,'isOpen':true,'type_':'t','_id':2,'größe':3}");

        assertThat(ponder.decide("own", "{\"facts\":[" + fact + "]}").answer().at("/facts/0"))
                .hasToString(fact);
    }

    @Test
    void aProblemAsItWasUnderstoodCanBeDecidedAgain() {
        Ponder ponder = Ponder.builder()
                .rules(Map.of(
                        "own/a.drl",
                        "declare In @given @answer  at : java.util.Date  weight : dev.ponder.coins.Weight end"))
                .lazily()
                .build();
        Decision first = ponder.decide(
                "own",
                Fixtures.quoted("{'facts':[{'type':'In','at':'2026-03-01T01:00:00.250+01:00','weight':'LIGHT'}]}"));

        assertThat(first.problem().at("/facts/0"))
                .isEqualTo(Fixtures.json("{'type':'In','at':'2026-03-01T00:00:00.250Z','weight':'light'}"));
        assertThat(ponder.decide("own", first.problem())).isEqualTo(first);
    }
}
