package dev.ponder.advice;

import dev.ponder.engine.Fact;

/** A weighing that could be made, with how many candidates each of its results would leave. */
public final class Proposal implements Fact {
    private final Pan left;
    private final Pan right;
    private final int leftHeavy;
    private final int balanced;
    private final int rightHeavy;

    /** The pans must hold equally many coins, and no more of any mark than there are. */
    public Proposal(Tally tally, Pan left, Pan right) {
        Pan both = left.plus(right);
        if (left.size() != right.size()
                || left.size() == 0
                || both.unknown() > tally.unknown()
                || both.light() > tally.light()
                || both.heavy() > tally.heavy()
                || both.genuine() > tally.genuine()) {
            throw new IllegalArgumentException(left + " cannot be weighed against " + right + " out of " + tally);
        }
        this.left = left;
        this.right = right;
        this.leftHeavy = both.unknown() + left.heavy() + right.light();
        this.rightHeavy = both.unknown() + right.heavy() + left.light();
        this.balanced = tally.candidates() - leftHeavy - rightHeavy;
    }

    public Pan left() {
        return left;
    }

    public Pan right() {
        return right;
    }

    public int leftHeavy() {
        return leftHeavy;
    }

    public int balanced() {
        return balanced;
    }

    public int rightHeavy() {
        return rightHeavy;
    }

    /** Returns how many candidates its least helpful result would leave. */
    public int worst() {
        return Math.max(balanced, Math.max(leftHeavy, rightHeavy));
    }

    /** Returns how many coins it puts on each pan. */
    public int size() {
        return left.size();
    }

    @Override
    public String toString() {
        return left + " against " + right;
    }
}
