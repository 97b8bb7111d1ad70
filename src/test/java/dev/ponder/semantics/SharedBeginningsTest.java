package dev.ponder.semantics;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ponder.testing.OwnRules;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Where rules begin alike, the rest of one may be only absences. No fact ever reaches that part of the network. */
@Tag("slow")
class SharedBeginningsTest {
    private static final List<String> ENDINGS = List.of(
            "not C()",
            "not D() not C()",
            "not E( x == $x )",
            "not E() eval( $x > 0 )",
            "not F() List( size == 0 ) from collect( D() )",
            "List() from collect( E() ) not C()",
            "not ( C() and D() )",
            "forall( $e : E() D( this != $e ) )");

    @Test
    void eachSuchRuleFires() {
        String rules = IntStream.range(0, ENDINGS.size())
                .mapToObj(i -> "rule \"R%d\" when A( $x : x ) B() %s then insert( new Out( %d ) ); end\n"
                        .formatted(i, ENDINGS.get(i), i))
                .collect(Collectors.joining());
        String types = """
                declare A @given x : int end  declare B @given end  declare Out @answer n : int end
                declare C end  declare D end  declare E x : int end  declare F end
                """;
        assertThat(OwnRules.answer(types + rules, "A{x:1}, B{}")).hasSize(ENDINGS.size());
    }
}
