package dev.ponder.internal.packs.coins.notation;

import dev.ponder.error.BadInputException;
import dev.ponder.internal.text.Words;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads the line {@code coins: A-L}, typed or as a spreadsheet saves it. */
final class CoinsLine {
    private static final Pattern START = Pattern.compile("(?i)[\\s,;|\"]*+coins\\s*+:");
    private static final Pattern COMMENT = Pattern.compile("(?<=\\s)#++(?!\\S)");

    private static final Pattern OF_A_LOT = Pattern.compile("(?i)(?<=coins)\\s++of\\s++([^:,;|\"]++)(?=:)");

    private CoinsLine() {}

    /** Returns the lot and its coins, if it is a line such as {@code coins of A7: 1-9}. */
    static Optional<Map.Entry<String, List<String>>> readOfALot(String line) {
        Matcher lot = OF_A_LOT.matcher(line);
        return !lot.find()
                ? Optional.empty()
                : read(line.substring(0, lot.start()) + line.substring(lot.end()))
                        .map(coins -> Map.entry(lot.group(1).strip(), coins));
    }

    /** Returns the coins, if it is such a line. */
    static Optional<List<String>> read(String line) {
        Matcher start = START.matcher(line);
        if (!start.lookingAt()) {
            return Optional.empty();
        }
        String list = Cells.unpadded(line.substring(start.end()));
        boolean quoted = start.group().contains("\"") || list.startsWith("\"") || list.matches("(?s).*[,;]\\s*+\".*\"");
        return Optional.of(CoinList.parse(uncommented(quoted ? Cells.unpadded(list.replace("\"", "")) : list)));
    }

    /** No name is known yet, so a {@code #} is told by its looks: alone it begins a comment, and {@code #3} is a name. */
    private static String uncommented(String list) {
        Matcher comment = COMMENT.matcher(" " + list);
        int end = comment.find() ? comment.start() - 1 : list.length();
        String names = list.substring(0, end).strip();
        boolean eachIsANumber = !names.matches("(?s).*#(?!\\d).*");
        boolean standsAsAName = names.matches("(?s)\\S*#.*|.*[,;].*");
        boolean cutsTheList = names.matches("(?s).*[,;]") && list.substring(end).matches("(?s)#\\s++\\d.*");
        if (cutsTheList || (names.contains("#") && !(eachIsANumber && standsAsAName))) {
            throw new BadInputException("it is not clear whether \"#\" begins a comment in " + Words.quote(list)
                    + "; expected a space on each side of it if so, and otherwise names such as #1, #2, with commas");
        }
        return Cells.unpadded(names);
    }
}
