package dev.ponder.authoring;

import dev.ponder.authoring.CaseResult.Status;
import dev.ponder.text.Words;
import java.io.IOException;
import java.io.Writer;
import java.util.List;
import java.util.stream.Collectors;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;

/** Writes the results of cases as the XML that CI servers read: a suite for each pack. A changed case is skipped. */
public final class JUnitXml {
    private final XMLStreamWriter xml;

    private JUnitXml(XMLStreamWriter xml) {
        this.xml = xml;
    }

    /** The writer must encode UTF-8, and is left open. */
    public static void write(List<CaseRun> runs, Writer out) throws IOException {
        try {
            new JUnitXml(XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(out)).document(runs);
        } catch (XMLStreamException e) {
            throw new IOException(e.getMessage(), e);
        }
    }

    private void document(List<CaseRun> runs) throws XMLStreamException {
        xml.writeStartDocument("UTF-8", "1.0");
        open("testsuites", 0);
        for (CaseRun run : runs) {
            open("testsuite", 1);
            attribute("name", run.pack());
            attribute("tests", run.results().size());
            attribute("failures", run.countOf(Status.FAILED));
            attribute("errors", 0);
            attribute("skipped", run.countOf(Status.CHANGED));
            for (CaseResult result : run.results()) {
                testCase(result);
            }
            close(1);
        }
        close(0);
        xml.writeCharacters("\n");
        xml.flush();
    }

    private void testCase(CaseResult result) throws XMLStreamException {
        RuleCase ruleCase = result.ruleCase();
        open("testcase", 2);
        attribute("name", ruleCase.name());
        attribute(
                "classname", ruleCase.file().path().replaceFirst("\\.\\w+$", "").replace('/', '.'));
        attribute("file", ruleCase.file().path());
        attribute("line", ruleCase.source().line(""));
        if (result.status() != Status.PASSED) {
            xml.writeStartElement(result.status() == Status.FAILED ? "failure" : "skipped");
            attribute("message", result.differences().get(0));
            xml.writeCharacters(
                    result.differences().stream().map(Words::printable).collect(Collectors.joining("\n")));
            xml.writeEndElement();
        }
        xml.writeEndElement();
    }

    private void open(String element, int depth) throws XMLStreamException {
        xml.writeCharacters("\n" + "  ".repeat(depth));
        xml.writeStartElement(element);
    }

    private void close(int depth) throws XMLStreamException {
        xml.writeCharacters("\n" + "  ".repeat(depth));
        xml.writeEndElement();
    }

    private void attribute(String name, Object value) throws XMLStreamException {
        xml.writeAttribute(name, Words.printable(value.toString()));
    }
}
