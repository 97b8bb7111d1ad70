package dev.ponder.released;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ponder.testing.Outcome;
import dev.ponder.testing.Shell;
import org.junit.jupiter.api.Test;

class ReleasedProgramIT {
    @Test
    void theProgramOfTheReleasedDocsStillCompilesAndRuns() throws Exception {
        Outcome ran = Shell.run(Released.FOLDER, "java -cp '" + Shell.JAR + "' Demo.java");

        assertThat(ran.out()).as("%s", ran).matches("B is LIGHT\nC cannot be .*\n3 moves, CERTIFIED\n");
    }
}
