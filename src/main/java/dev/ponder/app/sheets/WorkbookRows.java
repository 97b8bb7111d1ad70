package dev.ponder.app.sheets;

import dev.ponder.error.BadInputException;
import dev.ponder.error.PonderException;
import dev.ponder.internal.text.Spelling;
import dev.ponder.internal.text.Words;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToIntFunction;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.apache.commons.io.IOUtils;
import org.apache.poi.openxml4j.exceptions.OpenXML4JException;
import org.apache.poi.openxml4j.opc.OPCPackage;
import org.apache.poi.util.XMLHelper;
import org.apache.poi.xssf.eventusermodel.ReadOnlySharedStringsTable;
import org.apache.poi.xssf.eventusermodel.XSSFReader;
import org.jspecify.annotations.Nullable;
import org.xml.sax.SAXException;

/** The rows of the one sheet of an .xlsx file that has the best header. Only its shared texts are held in memory. */
final class WorkbookRows implements Rows {

    private final String file;
    private final Asker asker;
    private final @Nullable String wanted;
    private final List<SheetRow> top = new ArrayList<>();
    private @Nullable OPCPackage archive;
    private @Nullable WorksheetRows rest;
    private String name = "";

    /** If no row scores, it has none. */
    WorkbookRows(WorkbookFile source, @Nullable String wanted, ToIntFunction<SheetRow> score, Asker asker) {
        this.file = source.name();
        this.asker = asker;
        this.wanted = wanted;
        try {
            archive = source.open();
            XSSFReader parts = new XSSFReader(archive);
            choose(
                    parts,
                    new WorksheetRows.Book(
                            new ReadOnlySharedStringsTable(archive, false),
                            parts.getStylesTable(),
                            countsFrom1904(parts)),
                    score);
        } catch (IOException | OpenXML4JException | SAXException | XMLStreamException | RuntimeException e) {
            close();
            throw unreadable(e);
        }
    }

    private PonderException unreadable(Exception e) {
        return (e instanceof PonderException known
                        ? known
                        : new BadInputException(
                                "this cannot be read as a workbook ("
                                        + Words.shorten(String.valueOf(e.getMessage()), 100)
                                        + "); expected one that is saved whole as .xlsx, with no password",
                                e))
                .at(file);
    }

    private static boolean countsFrom1904(XSSFReader parts) throws IOException, OpenXML4JException, XMLStreamException {
        try (InputStream in = parts.getWorkbookData()) {
            for (XMLStreamReader xml = XMLHelper.newXMLInputFactory().createXMLStreamReader(in);
                    xml.hasNext();
                    xml.next()) {
                if (xml.isStartElement()
                        && xml.getLocalName().equals("workbookPr")
                        && xml.getAttributeValue(null, "date1904") != null) {
                    return xml.getAttributeValue(null, "date1904").matches("1|true");
                }
            }
            return false;
        }
    }

    private void choose(XSSFReader parts, WorksheetRows.Book book, ToIntFunction<SheetRow> score)
            throws IOException, OpenXML4JException, XMLStreamException {
        Map<String, Integer> scores = new LinkedHashMap<>();
        for (XSSFReader.SheetIterator sheets = parts.getSheetIterator(); sheets.hasNext(); ) {
            WorksheetRows sheet = new WorksheetRows(book, sheets.next());
            List<SheetRow> rows = new ArrayList<>();
            for (SheetRow row = sheet.next(); row != null; row = rows.size() < TOP ? sheet.next() : null) {
                rows.add(row);
            }
            int header = wanted == null || wanted.equalsIgnoreCase(sheets.getSheetName())
                    ? Rows.headerAmong(rows, score)
                    : -1;
            scores.put(sheets.getSheetName(), header < 0 ? 0 : score.applyAsInt(rows.get(header)));
            int lead = header < 0
                    ? -1
                    : score.applyAsInt(rows.get(header)) - (top.isEmpty() ? 0 : score.applyAsInt(top.get(0)));
            IOUtils.close(lead > 0 ? rest : sheet);
            if (lead > 0) {

                top.clear();
                top.addAll(rows.subList(header, rows.size()));
                rest = sheet;
                name = sheets.getSheetName();
            }
        }
        if (wanted != null && scores.keySet().stream().noneMatch(wanted::equalsIgnoreCase)) {
            throw new BadInputException(
                    "there is no sheet " + Words.quote(wanted) + "; " + Spelling.hint(wanted, scores.keySet()));
        }
        List<String> best = scores.entrySet().stream()
                .filter(each -> Rows.rivals(each.getValue(), Collections.max(scores.values())))
                .map(each -> Words.quote(each.getKey()))
                .toList();
        if (best.size() > 1) {
            throw new BadInputException("the sheets " + Words.and(best) + " each have such a table; expected "
                    + asker.sheet + " with one of them");
        }
    }

    @Override
    public @Nullable SheetRow next() {
        try {
            return !top.isEmpty() ? top.remove(0) : rest == null ? null : rest.next();
        } catch (XMLStreamException | RuntimeException e) {
            throw unreadable(e);
        }
    }

    @Override
    public String prefix() {
        return file + ", " + name + "!";
    }

    @Override
    public boolean hasDecimalPoints() {
        return false;
    }

    @Override
    public void close() {
        IOUtils.closeQuietly(rest);
        if (archive != null) {
            archive.revert();
        }
    }
}
