/** Schemes whose weighings are all chosen in advance. One is trusted once the rules have tried its every case. */
@org.jspecify.annotations.NullMarked
package dev.ponder.app.scheme;
