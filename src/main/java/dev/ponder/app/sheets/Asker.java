package dev.ponder.app.sheets;

/** Who has a table read, and so how a message tells them to settle what can be read in two ways. */
public enum Asker {
    COMMAND("--decimal . or --decimal ,", "--dates dmy or --dates mdy", "--sheet"),
    REQUEST("the setting \"decimal\"", "the setting \"dates\"", "the setting \"sheet\"");

    final String decimal;
    final String dates;
    final String sheet;

    Asker(String decimal, String dates, String sheet) {
        this.decimal = decimal;
        this.dates = dates;
        this.sheet = sheet;
    }
}
