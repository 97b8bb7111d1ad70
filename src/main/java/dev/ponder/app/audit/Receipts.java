package dev.ponder.app.audit;

import com.google.crypto.tink.subtle.Ed25519Sign;
import com.nimbusds.jose.JOSEException;
import com.nimbusds.jose.JWSAlgorithm;
import com.nimbusds.jose.JWSHeader;
import com.nimbusds.jose.JWSObject;
import com.nimbusds.jose.JWSSigner;
import com.nimbusds.jose.Payload;
import com.nimbusds.jose.crypto.Ed25519Signer;
import com.nimbusds.jose.jwk.Curve;
import com.nimbusds.jose.jwk.JWKSet;
import com.nimbusds.jose.jwk.KeyUse;
import com.nimbusds.jose.jwk.OctetKeyPair;
import com.nimbusds.jose.util.Base64URL;
import dev.ponder.error.BadInputException;
import dev.ponder.internal.json.Json;
import dev.ponder.internal.store.RecordHeader;
import dev.ponder.internal.text.Sha256;
import java.nio.file.Path;
import java.security.GeneralSecurityException;

/** Signs a receipt for each decision: a compact JWS over its record's place in the chain and the bytes of its reply. */
public final class Receipts {
    private final JWSSigner signer;
    private final JWSHeader header;
    private final String publicKeys;

    public Receipts(Path keyFile) {
        byte[] seed = KeyFiles.readPrivate(keyFile);
        try {
            OctetKeyPair key = new OctetKeyPair.Builder(
                            Curve.Ed25519,
                            Base64URL.encode(
                                    Ed25519Sign.KeyPair.newKeyPairFromSeed(seed).getPublicKey()))
                    .d(Base64URL.encode(seed))
                    .keyUse(KeyUse.SIGNATURE)
                    .algorithm(JWSAlgorithm.EdDSA)
                    .keyIDFromThumbprint()
                    .build();
            this.signer = new Ed25519Signer(key);
            this.header = new JWSHeader.Builder(JWSAlgorithm.EdDSA)
                    .keyID(key.getKeyID())
                    .build();
            this.publicKeys = new JWKSet(key.toPublicJWK()).toString();
        } catch (GeneralSecurityException | JOSEException e) {
            throw new BadInputException(keyFile + ": this key cannot sign: " + e.getMessage(), e);
        }
    }

    /** Returns a JWK Set with the public key. */
    public String publicKeys() {
        return publicKeys;
    }

    public String sign(RecordHeader record, String body) {
        JWSObject receipt = new JWSObject(
                header,
                new Payload(Json.object()
                        .put("id", record.id())
                        .put("number", record.number())
                        .put("hash", record.hash())
                        .put("body", Sha256.of(body))
                        .toString()));
        try {
            receipt.sign(signer);
        } catch (JOSEException e) {
            throw new IllegalStateException(e);
        }
        return receipt.serialize();
    }
}
