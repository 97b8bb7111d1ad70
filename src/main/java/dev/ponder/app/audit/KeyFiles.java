package dev.ponder.app.audit;

import dev.ponder.error.BadInputException;
import dev.ponder.internal.io.OwnerOnly;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.security.GeneralSecurityException;
import java.security.KeyFactory;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.interfaces.EdECPrivateKey;
import java.security.spec.PKCS8EncodedKeySpec;
import java.security.spec.X509EncodedKeySpec;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.apache.commons.lang3.StringUtils;

/** Ed25519 keys in PEM files, as OpenSSL has them. */
public final class KeyFiles {
    private static final String ALGORITHM = "Ed25519";
    private static final int KEY_BYTES = 32;
    private static final int LONGEST_FILE = 4096;

    private KeyFiles() {}

    /** Writes a new key for its owner alone, and returns the file with its public half. It writes over neither. */
    public static Path generate(Path file) {
        Path open = Path.of(file + ".pub");
        for (Path each : List.of(file, open)) {
            if (Files.exists(each, LinkOption.NOFOLLOW_LINKS)) {
                throw new BadInputException(
                        each + ": this is there already, so nothing was written; expected a new file");
            }
        }
        try {
            KeyPair pair = KeyPairGenerator.getInstance(ALGORITHM).generateKeyPair();
            Files.writeString(open, pem("PUBLIC", pair.getPublic().getEncoded()), StandardOpenOption.CREATE_NEW);
            OwnerOnly.createIfAbsent(file);
            Files.writeString(
                    file,
                    pem("PRIVATE", pair.getPrivate().getEncoded()),
                    StandardOpenOption.WRITE,
                    StandardOpenOption.SYNC);
            return open;
        } catch (IOException | GeneralSecurityException e) {
            throw new BadInputException(
                    file + ": cannot be written (" + e.getMessage()
                            + "); expected a file in a folder where you may write",
                    e);
        }
    }

    private static String pem(String kind, byte[] der) {
        return "-----BEGIN " + kind + " KEY-----\n" + Base64.getEncoder().encodeToString(der) + "\n-----END " + kind
                + " KEY-----\n";
    }

    private interface Decoder {
        byte[] decode(KeyFactory keys, byte[] der) throws GeneralSecurityException;
    }

    static byte[] readPrivate(Path file) {
        return read(
                file,
                "PRIVATE",
                (keys, der) -> ((EdECPrivateKey) keys.generatePrivate(new PKCS8EncodedKeySpec(der)))
                        .getBytes()
                        .orElseThrow());
    }

    static byte[] readPublic(Path file) {
        return read(file, "PUBLIC", (keys, der) -> {
            byte[] encoded = keys.generatePublic(new X509EncodedKeySpec(der)).getEncoded();
            return Arrays.copyOfRange(encoded, encoded.length - KEY_BYTES, encoded.length);
        });
    }

    private static byte[] read(Path file, String kind, Decoder decoder) {
        String expected =
                "; expected an Ed25519 " + kind.toLowerCase(Locale.ROOT) + " key in PEM, as ponder log keygen writes";
        try (InputStream in = Files.newInputStream(file)) {
            String base64 = StringUtils.substringBetween(
                    new String(in.readNBytes(LONGEST_FILE), StandardCharsets.US_ASCII),
                    "-----BEGIN " + kind + " KEY-----",
                    "-----END");
            return decoder.decode(
                    KeyFactory.getInstance(ALGORITHM),
                    Base64.getMimeDecoder().decode(Objects.requireNonNullElse(base64, "")));
        } catch (IOException e) {
            throw new BadInputException(file + ": cannot be read" + expected, e);
        } catch (GeneralSecurityException | IllegalArgumentException e) {
            throw new BadInputException(file + ": this is not such a key" + expected, e);
        }
    }
}
