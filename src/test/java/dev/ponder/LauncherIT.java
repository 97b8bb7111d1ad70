package dev.ponder;

import static dev.ponder.testing.Fixtures.COINS_HEADER;
import static dev.ponder.testing.Fixtures.write;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.ponder.testing.Outcome;
import dev.ponder.testing.Programs;
import dev.ponder.testing.Shell;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The launcher, and what it and the jar do to start quickly. */
class LauncherIT {
    @TempDir
    Path folder;

    /** Maven is stood in for by a script that counts its runs. */
    private Outcome run(String script) throws Exception {
        write(folder, "my checkout/pom.xml", "");
        write(folder, "my checkout/src/main/x", "");
        write(folder, "my checkout/rules/coins/x.drl", "");
        Files.copy(Path.of("ponder"), folder.resolve("my checkout/ponder"));
        write(
                folder,
                "bin/mvn",
                "#!/bin/sh\ncat >/dev/null; echo noise; echo built >>../builds; [ ! -f fail ] && cp '" + Shell.JAR
                        + "' target/\n");
        return Shell.run(folder, """
                chmod +x bin/mvn 'my checkout/ponder'; ln -s '../my checkout/ponder' bin/ponder
                PATH=$PWD/bin:$PATH; export PONDER_CACHE=$PWD/cache; unset JAVA_HOME JAVA_OPTS
                """ + script);
    }

    @Test
    void theLauncherBuildsOnlyWhenItMustAndKeepsTheStreamsClean() throws Exception {
        Outcome outcome = run("""
                export JAVA_OPTS='-XX:TieredStopAtLevel=1 -Xss2m'
                builds() { echo "builds: $(grep -c built builds)"; }
                echo 'A B up' | ponder coins --coins A,B --fake light --format json | ponder verify; builds
                ponder --version >/dev/null; builds
                touch -t 200001010000 'my checkout/target/ponder.jar'; ponder --version >/dev/null; builds
                sleep 1; rm 'my checkout/rules/coins/x.drl'; touch 'my checkout/fail'; ponder --version; echo "exit $?"
                """);
        assertThat(outcome.out()).matches("certified .*\nbuilds: 1\nbuilds: 1\nbuilds: 2\nexit 2\n");
        assertThat(outcome.err()).isEqualTo("noise\nponder: the build failed\n");
    }

    @Test
    void compilingDoesNotDependOnTheStackOfOrdinaryThreads() throws Exception {
        write(folder, "mine/p/p.drl", """
                package mine;
                declare In @given n : int end
                declare Out @answer n : int end
                rule "R" when In( %s ) then insert( new Out( 1 ) ); end
                """.formatted(
                        IntStream.range(0, 2000).mapToObj(n -> "n == " + n).collect(Collectors.joining(" || "))));
        Outcome outcome = run("""
                echo '{"facts": [{"type": "In", "n": 999}]}' | JAVA_OPTS=-Xss300k ponder decide p --rules mine --format text
                """);
        assertThat(outcome.out()).isEqualTo("Concluded 1 fact:\n  Out(n: 1)\n");
    }

    @Test
    void aDamagedArchiveAndTheUsersOwnCollectorChangeNothing() throws Exception {
        assumeTrue(System.getProperty("java.vm.name").contains("Server VM"), "only HotSpot has such archives");
        Outcome outcome = run("""
                # Java 17 archives none of a jar whose path has a space in it.
                mv 'my checkout' plain; ln -sf ../plain/ponder bin/ponder
                halve() { echo 4 1 3 | ponder judge hdu1495; }
                shared() { JAVA_OPTS=-Xlog:class+load ponder --version | grep -c 'cli.Main source: shared'; }
                halve; shared
                JAVA_OPTS=-XX:+UseG1GC halve; JAVA_OPTS=-Xmx24m halve
                archive=$(ls plain/target/ponder-*.jsa); chmod u+w "$archive"
                yes | dd of="$archive" bs=4096 seek=1000 count=500 conv=notrunc 2>/dev/null
                halve; shared
                echo junk >"$archive"; halve
                : >"$archive"; halve
                """);

        assertThat(outcome).isEqualTo(new Outcome(0, "3\n1\n3\n3\n3\n0\n3\n3\n", ""));
    }

    @Test
    void rulesAreCompiledOnlyOnceAndTheShippedOnesNever() throws Exception {
        write(
                folder,
                "mine/coins/mine.drl",
                COINS_HEADER + "rule \"Trust\" when Coin( name == \"A\" ) then insert( new Genuine( \"A\" ) ); end");
        Outcome outcome = run("""
                how() { ponder coins --coins A,B -v "$@" 2>&1 | grep -oE 'Compiled [0-9]|Loaded|^. is|^Ambiguous' | tr -d '0-9' | xargs; }
                how; [ ! -e cache ] || echo written
                how --rules mine; how --rules mine
                sed 's/"A"/"B"/g' mine/coins/mine.drl >edited; mv edited mine/coins/mine.drl; how --rules mine
                how --no-cache
                """);

        assertThat(outcome.out().lines())
                .containsExactly(
                        "Loaded Ambiguous", "Compiled B is", "Loaded B is", "Compiled A is", "Compiled Ambiguous");
    }

    @Test
    void progressShowsOnATerminalAndNowhereElse() throws Exception {
        assumeTrue(System.getProperty("os.name").equals("Linux"), "needs the script command of Linux");
        Programs.require("script", List.of());
        write(
                folder,
                "mine/coins/mine.drl",
                COINS_HEADER + "rule \"Wait\" when Coins() then Thread.sleep( 2500 ); end");
        Outcome outcome = run("""
                export TERM=xterm; decide='ponder coins --coins A --fake light --rules mine </dev/null'
                script -qec "$decide 2>piped" /dev/null; cat piped; echo then
                script -qec "$decide >answer" /dev/null; echo then; cat answer
                script -qec "$decide | cat" /dev/null
                """);

        assertThat(outcome.out().replace("\r\033[K", "|").replace("\r", ""))
                .matches(
                        "(A is .*\n.*\n)then\n(\\|ponder: working, \\d+ s)+\\|then\n\\1(\\|ponder: working, \\d+ s)+\\|\\1");
    }

    @Test
    void itNeedsNoLinksAndGivesUpOnALockThatItCannotMake() throws Exception {
        Outcome outcome = run("""
     printf '#!/bin/sh\\nexit 1\\n' >bin/ln; chmod +x bin/ln
     timeout=$(command -v timeout) && timeout="$timeout 120"
     $timeout ponder --version
     rm 'my checkout/target/ponder.jar'; mkdir 'my checkout/target/launcher.lock'
     $timeout ponder --version; echo "exit $?"
     """);

        assertThat(outcome.out()).matches("ponder .*\nexit 2\n");
        assertThat(outcome.err()).contains("launcher.lock cannot be written");
    }

    @Test
    void aLocaleThatIsNotInstalledDoesNotHideAFile() throws Exception {
        Outcome outcome = run("""
     unset LC_ALL LC_CTYPE; echo 'A B up' >硬币.txt
     LANG=xx_XX.UTF-8 ponder coins 硬币.txt --coins A,B --fake light
     LANG=C.UTF-8 LC_TIME=xx_XX.UTF-8 ponder coins 硬币.txt --coins A,B --fake light
     rm 硬币.txt
     """);

        assertThat(outcome.out()).matches("(B is the counterfeit .*\n){2}");
    }
}
