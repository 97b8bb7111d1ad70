package dev.ponder.app.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ponder.error.BadInputException;
import dev.ponder.error.PonderException;
import dev.ponder.internal.io.Encoding;
import dev.ponder.internal.io.Lines;
import dev.ponder.internal.text.Words;
import java.io.BufferedWriter;
import java.io.FileInputStream;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.charset.Charset;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import org.apache.commons.io.function.Uncheck;

/** The three standard streams. Output is UTF-8 under every locale. */
final class Terminal {
    private final InputStream in;
    final Writer out;
    final Flusher flusher;
    final PrintWriter err;
    final Progress progress;

    /** Standard error for a stream of output, which should stop when nobody reads it any more. */
    final Writer strictErr;

    boolean showsStackTraces;

    /** Whether output has failed to go, so that no more is tried. */
    boolean abandoned;

    Charset charset = UTF_8;

    Terminal(InputStream in, OutputStream out, OutputStream err, Progress progress) {
        this.in = in;
        this.out = new BufferedWriter(new OutputStreamWriter(out, UTF_8), 1 << 16);
        this.flusher = new Flusher(this.out);
        this.strictErr = new OutputStreamWriter(err, UTF_8);
        this.err = new PrintWriter(strictErr, true);
        this.progress = progress;
    }

    /** Returns what to call a FILE argument in a message. */
    static String nameOf(String file) {
        return file.equals("-") ? "standard input" : file;
    }

    Encoding encoding() {
        return new Encoding(charset, "--encoding with the one that it was saved in, such as windows-1252 or UTF-16LE");
    }

    /** Reads a FILE argument that is open. */
    Lines lines(String file, InputStream opened) {
        return new Lines(nameOf(file), opened, encoding());
    }

    /** Opens a FILE argument. */
    InputStream open(String file) {
        return open(file, () -> {});
    }

    /**
     * Each read first sends what has been written, so a batch answers as it is fed.
     *
     * @param catchUp writes what is still owed, before a read that may have to wait
     */
    InputStream open(String file, Runnable catchUp) {
        return new FilterInputStream(file.equals("-") ? in : openFile(file)) {
            @Override
            public int read(byte[] bytes, int offset, int length) throws IOException {
                if (isReady(in)) {
                    flush();
                    return super.read(bytes, offset, length);
                }
                catchUp.run();
                flush();
                progress.pause();
                try {
                    return super.read(bytes, offset, length);
                } finally {
                    progress.resume();
                }
            }
        };
    }

    private static boolean isReady(InputStream in) {
        try {
            return in.available() > 0;
        } catch (IOException cannotTell) {
            return false;
        }
    }

    private static InputStream openFile(String file) {
        try {
            if (Files.isDirectory(Path.of(file))) {
                throw new BadInputException(file + ": this is a folder; expected a file, or - for standard input");
            }
            Path path = Path.of(file);
            // Only the older class can tell whether a named pipe has more, and only the newer says why it cannot open.
            return Files.isReadable(path) ? new FileInputStream(file) : Files.newInputStream(path);
        } catch (NoSuchFileException e) {
            throw new BadInputException(file + ": there is no such file; expected a file, or - for standard input", e);
        } catch (AccessDeniedException e) {
            throw new BadInputException(file + ": cannot be read: permission denied", e);
        } catch (IOException | InvalidPathException e) {
            throw new BadInputException(file + ": cannot be read: " + e.getMessage(), e);
        }
    }

    /** Sends the results so far and then the error, and returns its exit code. */
    int report(PonderException e) {
        flush();
        complain(String.valueOf(e.getMessage()), e);
        return Exit.of(e);
    }

    /** Sends the results so far, and then some words to standard error. */
    void remark(String words) {
        flush();
        err.println("ponder: " + Words.printable(words));
    }

    void complain(String message, Throwable cause) {
        err.println("ponder: " + Words.printable(message));
        if (showsStackTraces) {
            cause.printStackTrace(err);
        }
    }

    void flush() {
        if (!abandoned) {
            Uncheck.run(flusher::flush);
        }
    }
}
