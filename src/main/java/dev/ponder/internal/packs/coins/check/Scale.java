package dev.ponder.internal.packs.coins.check;

import dev.ponder.internal.check.Rejection;
import dev.ponder.internal.json.Field;
import dev.ponder.internal.text.Words;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The checker's own model of a weighing. */
public record Scale(int number, String label, Set<String> left, Set<String> right, String result) {
    /** One way that things could be: this coin is the false one, and is light or heavy. */
    public record World(String coin, String weight) {
        static List<World> of(String coin) {
            return List.of(new World(coin, "light"), new World(coin, "heavy"));
        }

        @Override
        public String toString() {
            return Words.shorten(coin) + " " + weight;
        }
    }

    public static Scale read(int number, Field weighing, Set<String> coins) {
        List<String> left = weighing.get("left").list(Field::text);
        List<String> right = weighing.get("right").list(Field::text);
        Set<String> both = new HashSet<>(left);
        both.addAll(right);
        if (left.isEmpty()
                || left.size() != right.size()
                || both.size() != 2 * left.size()
                || !coins.containsAll(both)) {
            throw new Rejection("weighing " + number + " is not two equal pans of the problem's coins");
        }
        String result = weighing.get("result").text();
        if (!List.of("balanced", "left-heavy", "right-heavy").contains(result)) {
            throw weighing.get("result").expected("balanced, left-heavy or right-heavy");
        }
        return new Scale(
                number,
                weighing.get("id").or(String.valueOf(number), Field::text),
                new HashSet<>(left),
                new HashSet<>(right),
                result);
    }

    boolean allows(World world) {
        return result.equals(shownIn(world));
    }

    /** Returns what these pans would show, whatever they did show. */
    String shownIn(World world) {
        int side = left.contains(world.coin()) ? 1 : right.contains(world.coin()) ? -1 : 0;
        int tilt = world.weight().equals("heavy") ? side : -side;
        return tilt == 0 ? "balanced" : tilt > 0 ? "left-heavy" : "right-heavy";
    }
}
