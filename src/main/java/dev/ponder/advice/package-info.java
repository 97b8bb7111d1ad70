/** The facts with which {@code coins/weigh-next.drl} chooses what to weigh next. They only hold counts. */
@org.jspecify.annotations.NullMarked
package dev.ponder.advice;
