package dev.ponder.internal.packs.coins.notation;

/** Undoes what a spreadsheet does to a line that is not a row of its table. */
final class Cells {
    private Cells() {}

    /** Takes the empty cells off both ends. */
    static String unpadded(String line) {
        int start = 0;
        int end = line.length();
        while (start < end && (isPadding(line.charAt(start)) || line.startsWith("\"\"", start))) {
            start += isPadding(line.charAt(start)) ? 1 : 2;
        }
        while (start < end && (isPadding(line.charAt(end - 1)) || line.startsWith("\"\"", end - 2))) {
            end -= isPadding(line.charAt(end - 1)) ? 1 : 2;
        }
        return line.substring(start, Math.max(start, end));
    }

    /** Returns the text of a line's one cell, or the line unpadded if it has several. */
    static String only(String line) {
        String text = unpadded(line);
        return text.matches("\"[^\"]*\"") ? text.substring(1, text.length() - 1).strip() : text;
    }

    private static boolean isPadding(char c) {
        return Character.isWhitespace(c) || c == ',' || c == ';' || c == '|';
    }
}
