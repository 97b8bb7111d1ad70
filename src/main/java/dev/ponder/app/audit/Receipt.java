package dev.ponder.app.audit;

import com.fasterxml.jackson.databind.JsonNode;
import com.nimbusds.jose.JOSEException;
import com.nimbusds.jose.JWSObject;
import com.nimbusds.jose.crypto.Ed25519Verifier;
import com.nimbusds.jose.jwk.Curve;
import com.nimbusds.jose.jwk.OctetKeyPair;
import com.nimbusds.jose.util.Base64URL;
import dev.ponder.error.BadInputException;
import dev.ponder.internal.io.SavedDecisions;
import dev.ponder.internal.store.LogAudit;
import dev.ponder.internal.store.LogReader;
import dev.ponder.internal.text.Sha256;
import java.nio.file.Path;
import java.text.ParseException;
import java.util.Optional;

/** What a receipt says, once its signature has held. */
public record Receipt(String id, long number, String hash, String body) {
    public static final String FORGED = "the receipt's signature does not hold with that key";

    /** Returns nothing unless that key signed it. */
    public static Optional<Receipt> open(String compact, Path publicKey) {
        OctetKeyPair key =
                new OctetKeyPair.Builder(Curve.Ed25519, Base64URL.encode(KeyFiles.readPublic(publicKey))).build();
        try {
            JWSObject receipt = JWSObject.parse(compact.strip());
            // Base64 has spare bits, and a receipt with one of those changed is not the one that was given.
            if (!Base64URL.encode(receipt.getSignature().decode()).equals(receipt.getSignature())
                    || !receipt.verify(new Ed25519Verifier(key))) {
                return Optional.empty();
            }
            JsonNode says = SavedDecisions.parse(receipt.getPayload().toString());
            return Optional.of(new Receipt(
                    says.path("id").asText(),
                    says.path("number").asLong(),
                    says.path("hash").asText(),
                    says.path("body").asText()));
        } catch (ParseException | JOSEException | IllegalArgumentException | BadInputException e) {
            return Optional.empty();
        }
    }

    /** A reply ends in one line feed, which a shell or an editor may have changed. */
    public boolean isFor(String reply) {
        return Sha256.of(reply.stripTrailing() + "\n").equals(body);
    }

    /** Tells an audit whether the log still has that very decision. */
    public void seekIn(LogReader log, LogAudit audit) {
        LogReader.Loaded record = log.withNumber(number)
                .filter(found -> found.hash().equals(hash))
                .map(log::load)
                .orElse(null);
        if (record != null && record.header().isErased()) {
            audit.noteReceipt(true, "The receipt's decision was record " + number + ", and has been erased.");
        } else if (record != null && isFor(record.header().document(record.decision()))) {
            audit.noteReceipt(true, "The receipt's decision is record " + number + ".");
        } else {
            audit.noteReceipt(
                    false,
                    "the key's owner signed for record " + number + " (" + id
                            + "), and this log does not have it: it was cut off or rewritten, or is another log");
        }
    }
}
