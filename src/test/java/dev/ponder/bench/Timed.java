package dev.ponder.bench;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;

/**
 * A whole process, measured from outside.
 *
 * @param megabytes its peak resident memory, or NaN where there is no {@code /proc}
 */
record Timed(int exit, double seconds, double megabytes, String output) {
    private static final int ROUNDS = 3;

    /** Runs some commands in turn, three times round so that a slow spell hits all alike, and gives each one's best. */
    static List<Timed> bestOf(ProcessBuilder... commands) throws IOException, InterruptedException {
        List<Timed> best = new ArrayList<>();
        for (int run = 0; run < ROUNDS * commands.length; run++) {
            int which = run % commands.length;
            Timed next = once(commands[which]);
            if (run == which) {
                best.add(next);
            } else if (best.get(which).exit == 0 && (next.exit != 0 || next.seconds < best.get(which).seconds)) {
                best.set(which, next);
            }
        }
        return best;
    }

    /** Sends an output that is too long to hold to a file in the command's folder. Only its standard error is then read. */
    static ProcessBuilder writingTo(String file, ProcessBuilder command) {
        return command.redirectOutput(new File(command.directory(), file));
    }

    static Timed once(ProcessBuilder command) throws IOException, InterruptedException {
        Path output = Files.createTempFile("ponder-bench", ".txt");
        try {
            long began = System.nanoTime();

            boolean ownFile =
                    !command.redirectErrorStream() && command.redirectOutput().file() != null;
            Process process = (ownFile
                            ? command.redirectError(output.toFile())
                            : command.redirectOutput(output.toFile()).redirectErrorStream(true))
                    .start();
            process.getOutputStream().close();
            double megabytes = Double.NaN;
            while (!process.waitFor(50, TimeUnit.MILLISECONDS)) {
                megabytes = peakOf(process, megabytes);
            }
            return new Timed(
                    process.exitValue(), (System.nanoTime() - began) / 1e9, megabytes, Files.readString(output));
        } finally {
            Files.delete(output);
        }
    }

    private static double peakOf(Process process, double known) {
        try {
            return Files.readAllLines(Path.of("/proc/" + process.pid() + "/status")).stream()
                    .filter(line -> line.startsWith("VmHWM:"))
                    .mapToDouble(line -> Double.parseDouble(line.replaceAll("\\D", "")) / 1024)
                    .findFirst()
                    .orElse(known);
        } catch (IOException goneOrNotLinux) {
            return known;
        }
    }

    /** A time counts only if the answer is right. */
    Timed saying(String answer) {
        if (exit != 0 || !output.contains(answer)) {
            throw new AssertionError("exit " + exit + ", and a wrong answer: "
                    + output.lines().limit(3).toList());
        }
        return this;
    }
}
