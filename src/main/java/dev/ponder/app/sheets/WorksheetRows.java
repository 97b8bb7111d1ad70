package dev.ponder.app.sheets;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.math.BigDecimal;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.apache.commons.lang3.math.NumberUtils;
import org.apache.poi.ss.usermodel.CellStyle;
import org.apache.poi.ss.usermodel.DataFormatter;
import org.apache.poi.ss.usermodel.DateUtil;
import org.apache.poi.ss.util.CellReference;
import org.apache.poi.ss.util.NumberToTextConverter;
import org.apache.poi.util.XMLHelper;
import org.apache.poi.xssf.model.SharedStrings;
import org.apache.poi.xssf.model.Styles;
import org.apache.poi.xssf.usermodel.XSSFRichTextString;
import org.jspecify.annotations.Nullable;

/**
 * Pulls the rows out of one worksheet's XML. POI's own streaming reader gives only a cell's text, in which a date or a number may be
 * ambiguous, and does not tell an empty cell from a formula that was never worked out.
 */
final class WorksheetRows implements Closeable {
    private static final int MOST_COLUMNS = 16_384;

    /** What the sheets of a workbook share. */
    record Book(SharedStrings strings, @Nullable Styles styles, boolean countsFrom1904) {}

    private final DataFormatter formatter = new DataFormatter(Locale.ENGLISH);
    private final Book book;
    private final InputStream in;
    private final XMLStreamReader xml;
    private long index = -1;

    WorksheetRows(Book book, InputStream in) throws XMLStreamException {
        this.book = book;
        this.in = in;
        this.xml = XMLHelper.newXMLInputFactory().createXMLStreamReader(in);
    }

    /** Goes on to the next element that begins, unless one with this name ends first. */
    private boolean nextWithin(String name) throws XMLStreamException {
        while (xml.hasNext()) {
            xml.next();
            if (xml.isStartElement()
                    || (xml.isEndElement() && xml.getLocalName().equals(name))) {
                return xml.isStartElement();
            }
        }
        return false;
    }

    @Nullable
    SheetRow next() throws XMLStreamException {
        while (nextWithin("worksheet")) {
            if (xml.getLocalName().equals("row")) {
                index = NumberUtils.toLong(xml.getAttributeValue(null, "r"), index + 2) - 1;
                List<SheetRow.Cell> cells = new ArrayList<>();
                while (nextWithin("row")) {
                    if (xml.getLocalName().equals("c")) {
                        String name = xml.getAttributeValue(null, "r");
                        int column =
                                name == null ? cells.size() : Math.min(new CellReference(name).getCol(), MOST_COLUMNS);
                        while (cells.size() < column) {
                            cells.add(SheetRow.Cell.EMPTY);
                        }
                        cells.add(cell());
                    }
                }
                return new SheetRow(index, cells, null);
            }
        }
        return null;
    }

    private SheetRow.Cell cell() throws XMLStreamException {
        String kind = Objects.requireNonNullElse(xml.getAttributeValue(null, "t"), "n");
        int style = NumberUtils.toInt(xml.getAttributeValue(null, "s"));
        StringBuilder saved = new StringBuilder();
        boolean formula = false;
        boolean pronounced = false;
        while (nextWithin("c")) {
            formula |= xml.getLocalName().equals("f");
            pronounced |= xml.getLocalName().equals("rPh");
            if (xml.getLocalName().matches("[vt]") && !pronounced) {
                saved.append(xml.getElementText());
            }
        }
        String text = saved.toString();
        if (text.isEmpty()) {
            return formula && !kind.equals("str")
                    ? new SheetRow.Cell(
                            "",
                            new SheetRow.Fault(
                                    "this formula has no saved value; expected the workbook opened and saved once"))
                    : SheetRow.Cell.EMPTY;
        }
        return switch (kind) {
            case "s" ->
                SheetRow.Cell.of(book.strings.getItemAt(Integer.parseInt(text)).getString());
            case "b" -> SheetRow.Cell.of(text.equals("0") ? "FALSE" : "TRUE");
            case "e" ->
                new SheetRow.Cell(text, new SheetRow.Fault("this cell has the error " + text + "; expected a value"));
            case "n" ->
                number(
                        Double.parseDouble(text),
                        book.styles == null || book.styles.getNumCellStyles() == 0
                                ? null
                                : book.styles.getStyleAt(style));
            default -> SheetRow.Cell.of(text.contains("_x") ? new XSSFRichTextString(text).getString() : text);
        };
    }

    /** A spreadsheet keeps 15 digits, so 0.1 + 0.2 is 0.3. */
    private SheetRow.Cell number(double number, @Nullable CellStyle style) {
        BigDecimal exact = new BigDecimal(NumberToTextConverter.toText(number));
        if (style == null
                || style.getDataFormatString() == null
                || style.getDataFormatString().equalsIgnoreCase("General")) {
            return new SheetRow.Cell(exact.toPlainString(), exact);
        }
        if (DateUtil.isADateFormat(style.getDataFormat(), style.getDataFormatString())
                && DateUtil.isValidExcelDate(number)) {
            LocalDateTime time = DateUtil.getLocalDateTime(number, book.countsFrom1904, true);
            return new SheetRow.Cell(
                    (number < 1
                                    ? time.toLocalTime()
                                    : time.toLocalTime().equals(LocalTime.MIDNIGHT) ? time.toLocalDate() : time)
                            .toString(),
                    time);
        }
        return new SheetRow.Cell(
                formatter
                        .formatRawCellContents(number, style.getDataFormat(), style.getDataFormatString())
                        .strip(),
                exact);
    }

    @Override
    public void close() throws IOException {
        in.close();
    }
}
