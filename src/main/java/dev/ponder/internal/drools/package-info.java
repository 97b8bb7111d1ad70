/** Every use of Drools beyond {@code org.kie.api}, behind types of ours, so that an upgrade is work here alone. */
@org.jspecify.annotations.NullMarked
package dev.ponder.internal.drools;
