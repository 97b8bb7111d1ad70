package dev.ponder.internal.drools.remedies;

import java.util.Objects;
import org.drools.base.util.IndexedValueReader;
import org.drools.core.reteoo.TupleImpl;
import org.drools.core.util.AbstractHashTable.DoubleCompositeIndex;
import org.drools.core.util.AbstractHashTable.HashEntry;
import org.drools.core.util.AbstractHashTable.Index;
import org.drools.core.util.AbstractHashTable.TripleCompositeIndex;
import org.jspecify.annotations.Nullable;

/**
 * An index on two or three fields. Drools hashes those as {@code 31 * a + b}, so that keys made of small numbers, or of names that
 * end in them, share a few hashes, and each lookup walks a long chain.
 */
@SuppressWarnings({"serial", "ExternalizableWithoutPublicConstructor"}) // No session of ours is ever written out.
final class MixedIndex extends TripleCompositeIndex {
    private final IndexedValueReader first;
    private final IndexedValueReader second;
    private final @Nullable IndexedValueReader third;

    /** As in Drools' own, one is filled for each lookup, and a table keeps clones. */
    private final Key sought = new Key();

    private MixedIndex(IndexedValueReader first, IndexedValueReader second, @Nullable IndexedValueReader third) {
        super(new IndexedValueReader[] {first, second, third}, 0);
        this.first = first;
        this.second = second;
        this.third = third;
    }

    /** Returns an index on one field as it is. */
    static Index of(Index index) {
        boolean three = index instanceof TripleCompositeIndex;
        return three || index instanceof DoubleCompositeIndex
                ? new MixedIndex(index.getFieldIndex(0), index.getFieldIndex(1), three ? index.getFieldIndex(2) : null)
                : index;
    }

    @Override
    public HashEntry hashCodeOf(TupleImpl tuple, boolean left) {
        sought.first = first.indexedValueOf(tuple, left);
        sought.second = second.indexedValueOf(tuple, left);
        sought.third = third == null ? null : third.indexedValueOf(tuple, left);
        sought.hash = mix(mix(mix(0, sought.first), sought.second), sought.third);
        return sought;
    }

    private static int mix(int hash, @Nullable Object value) {
        int mixed = (hash + Objects.hashCode(value)) * 0x9e3779b9;
        return mixed ^ (mixed >>> 15);
    }

    private static final class Key implements HashEntry {
        @Nullable
        Object first;

        @Nullable
        Object second;

        @Nullable
        Object third;

        int hash;

        @Override
        public int hashCode() {
            return hash;
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Key that
                    && Objects.equals(first, that.first)
                    && Objects.equals(second, that.second)
                    && Objects.equals(third, that.third);
        }

        @Override
        public Key clone() {
            Key copy = new Key();
            copy.first = first;
            copy.second = second;
            copy.third = third;
            copy.hash = hash;
            return copy;
        }
    }
}
