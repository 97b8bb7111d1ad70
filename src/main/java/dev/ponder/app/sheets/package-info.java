/** Problems from the rows of a spreadsheet, and answers as its rows. */
@org.jspecify.annotations.NullMarked
package dev.ponder.app.sheets;
