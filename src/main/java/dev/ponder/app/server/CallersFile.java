package dev.ponder.app.server;

import dev.ponder.error.BadInputException;
import dev.ponder.internal.io.Encoding;
import dev.ponder.internal.io.Links;
import dev.ponder.internal.io.OwnerOnly;
import dev.ponder.internal.text.Sha256;
import dev.ponder.internal.text.Words;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFileAttributes;
import java.security.SecureRandom;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.function.Uncheck;
import org.jspecify.annotations.Nullable;

/** Who may call the service: a line for each, with its name, its roles and a hash of its token. */
public record CallersFile(Path path) {
    private static final String NAME = "[\\p{L}\\p{N}][\\p{L}\\p{N}._@-]{0,63}";
    private static final Pattern LINE = Pattern.compile("\\s*(" + NAME + ")\\s+(\\S+)\\s+(sha256:[0-9a-f]{64})\\s*");
    private static final int TOKEN_BYTES = 32;

    public enum Role {
        DECIDE,
        READ,
        ERASE
    }

    /** The name is null for whoever has {@code PONDER_TOKEN}, or calls a service that needs no token. */
    public record Caller(@Nullable String name, Set<Role> roles, String tokenHash) {
        public List<String> roleNames() {
            return roles.stream().sorted().map(Words::label).toList();
        }
    }

    public static Set<Role> rolesIn(String list) {
        return Stream.of(list.split(",", -1))
                .map(word -> Words.choice(Role.class, word.strip())
                        .orElseThrow(() -> new BadInputException(
                                "there is no role " + Words.quote(word) + "; expected " + Words.labels(Role.class))))
                .collect(Collectors.toSet());
    }

    /** Throws at the first line that is no caller's, comment or blank. It never quotes one, which might be a token. */
    public List<Caller> read() {
        List<Caller> callers = new ArrayList<>();
        List<String> lines = lines();
        for (int i = 0; i < lines.size(); i++) {
            Matcher parts = LINE.matcher(lines.get(i));
            try {
                if (parts.matches()
                        && callers.stream()
                                .noneMatch(other -> parts.group(1).equals(other.name)
                                        || parts.group(3).equals(other.tokenHash))) {
                    callers.add(new Caller(parts.group(1), rolesIn(parts.group(2)), parts.group(3)));
                } else if (!lines.get(i).matches("\\s*(#.*)?")) {
                    throw new BadInputException(
                            "this is no new caller; expected a name, roles and a hash, as ponder callers add writes");
                }
            } catch (BadInputException e) {
                throw e.at(path + ", line " + (i + 1));
            }
        }
        return callers;
    }

    private List<String> lines() {
        try (BufferedReader text = new BufferedReader(Encoding.FIXED.reader(Files.newInputStream(path)))) {
            return text.lines().toList();
        } catch (IOException | UncheckedIOException e) {
            throw new BadInputException(path + ": cannot be read; expected a file that ponder callers add wrote", e);
        }
    }

    /** Returns its new token, which is kept nowhere. */
    public String add(String name, Set<Role> roles) {
        if (!name.matches(NAME)) {
            throw new BadInputException(Words.quote(name)
                    + " cannot be a caller's name; expected up to 64 letters, digits, and . _ @ or -");
        }
        byte[] random = new byte[TOKEN_BYTES];
        new SecureRandom().nextBytes(random);
        String token = "ponder_" + Base64.getUrlEncoder().withoutPadding().encodeToString(random);
        change(() -> {
            Uncheck.run(() -> OwnerOnly.createIfAbsent(path));
            if (read().stream().anyMatch(caller -> name.equals(caller.name))) {
                throw new BadInputException(path + ": there is a caller " + Words.quote(name)
                        + " already; expected another name, or that one removed first");
            }
            Caller caller = new Caller(name, roles, Sha256.of(token));
            return Stream.concat(
                            lines().stream(),
                            Stream.of(name + " " + String.join(",", caller.roleNames()) + " " + caller.tokenHash))
                    .toList();
        });
        return token;
    }

    public void remove(String name) {
        change(() -> {
            if (read().stream().noneMatch(caller -> name.equals(caller.name))) {
                throw new BadInputException(path + ": there is no caller " + Words.quote(name)
                        + "; expected one that ponder callers list shows");
            }
            return lines().stream()
                    .filter(line -> !line.strip().split("\\s", 2)[0].equals(name))
                    .toList();
        });
    }

    /** The file is replaced in one step, with its owner and mode. The lock keeps one change from undoing another. */
    private void change(Supplier<List<String>> lines) {
        synchronized (CallersFile.class) {
            try {
                Path file = new Links().resolve(path.toAbsolutePath());
                Path lockFile = Path.of(file + ".lock");
                OwnerOnly.createIfAbsent(lockFile);
                try (FileChannel channel = FileChannel.open(lockFile, StandardOpenOption.WRITE)) {
                    FileLock unused = channel.lock();
                    List<String> all = lines.get();
                    Path draft = Files.write(
                            Files.createTempFile(file.resolveSibling(""), ".callers", null),
                            all,
                            StandardOpenOption.SYNC);
                    if (OwnerOnly.hasModes(file)) {
                        PosixFileAttributes was = Files.readAttributes(file, PosixFileAttributes.class);
                        PosixFileAttributeView now = Files.getFileAttributeView(draft, PosixFileAttributeView.class);
                        now.setPermissions(was.permissions());
                        now.setGroup(was.group());
                        now.setOwner(was.owner());
                    }
                    Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
                }
            } catch (IOException | UncheckedIOException e) {
                throw new BadInputException(
                        path + ": cannot be written (" + e.getMessage()
                                + "); expected a file in a folder where you may write",
                        e);
            }
        }
    }
}
