package dev.ponder.app.importer;

import dev.ponder.error.BadInputException;
import dev.ponder.internal.text.Spelling;
import dev.ponder.internal.text.Words;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilder;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import org.jspecify.annotations.Nullable;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;
import org.xml.sax.SAXException;
import org.xml.sax.SAXParseException;
import org.xml.sax.helpers.DefaultHandler;

/**
 * A {@code kbase} of {@code kmodule.xml}, with those that it includes.
 *
 * @param packages a list of patterns for each of those
 * @param leftOut its settings that a pack has no place for
 */
record DeclaredBase(String name, List<List<String>> packages, boolean equality, List<String> leftOut) {
    private static final DeclaredBase WHOLE = new DeclaredBase("", List.of(List.of()), false, List.of());

    /** Takes the one that is named, or else the only one, the default one, or the one with the pack's name. */
    static DeclaredBase choose(Map<String, byte[]> modules, @Nullable String named, String pack) {
        Map<String, Element> bases = new LinkedHashMap<>();
        modules.forEach((path, xml) ->
                under(parse(path, xml), "kbase").forEach(base -> bases.putIfAbsent(base.getAttribute("name"), base)));
        if (bases.isEmpty() && named == null) {
            return WHOLE;
        }
        List<String> defaults = bases.values().stream()
                .filter(each ->
                        bases.size() == 1 || each.getAttribute("default").equals("true"))
                .map(each -> each.getAttribute("name"))
                .toList();
        String name = named != null ? named : defaults.size() == 1 ? defaults.get(0) : pack;
        Element base = bases.get(name);
        if (base == null) {
            throw new BadInputException(
                    named != null
                            ? "kmodule.xml has no kbase " + Words.quote(named) + "; "
                                    + (bases.isEmpty() ? "expected no --kbase" : Spelling.hint(named, bases.keySet()))
                            : "kmodule.xml has several kbases, and a pack is one; expected --kbase with "
                                    + Words.or(List.copyOf(bases.keySet())));
        }
        return read(base, bases);
    }

    private static DeclaredBase read(Element base, Map<String, Element> all) {
        List<String> leftOut = new ArrayList<>();
        List<Element> included = new ArrayList<>(List.of(base));
        for (int i = 0; i < included.size(); i++) {
            for (String name : list(included.get(i).getAttribute("includes"))) {
                Element other = all.get(name);
                if (other == null) {
                    leftOut.add("the kbase " + name + ", which it includes from another project");
                } else if (!included.contains(other)) {
                    included.add(other);
                }
            }
        }
        Map.of("eventProcessingMode", "stream", "declarativeAgenda", "enabled", "sequential", "true")
                .entrySet()
                .stream()
                .filter(setting -> base.getAttribute(setting.getKey()).equalsIgnoreCase(setting.getValue()))
                .map(setting -> setting.getKey() + "=\"" + setting.getValue() + "\"")
                .sorted()
                .forEach(leftOut::add);
        under(base, "*")
                .filter(part -> part.getLocalName().matches(".*Listener|workItemHandler|channel|calendar|ruleTemplate"))
                .forEach(part -> leftOut.add(("the " + part.getLocalName() + " " + part.getAttribute("type")).strip()));
        return new DeclaredBase(
                base.getAttribute("name"),
                included.stream()
                        .map(each -> list(each.getAttribute("packages")))
                        .toList(),
                base.getAttribute("equalsBehavior").equalsIgnoreCase("equality"),
                leftOut);
    }

    /** Goes by the first pattern that fits, as Drools does. */
    boolean takes(String namespace) {
        return packages.stream()
                .anyMatch(patterns -> patterns.isEmpty()
                        || patterns.stream()
                                .filter(pattern -> fits(pattern.replaceFirst("^!", ""), namespace))
                                .limit(1)
                                .anyMatch(pattern -> !pattern.startsWith("!")));
    }

    private static boolean fits(String pattern, String namespace) {
        return pattern.equals("*")
                || ("." + namespace).endsWith("." + pattern)
                || (pattern.endsWith(".*") && (namespace + ".").startsWith(pattern.substring(0, pattern.length() - 1)));
    }

    private static List<String> list(String commaSeparated) {
        return Stream.of(commaSeparated.split(","))
                .map(String::strip)
                .filter(each -> !each.isEmpty())
                .toList();
    }

    private static Stream<Element> under(Element parent, String name) {
        NodeList found = parent.getElementsByTagNameNS("*", name);
        return IntStream.range(0, found.getLength()).mapToObj(i -> (Element) found.item(i));
    }

    private static Element parse(String path, byte[] xml) {
        try {
            DocumentBuilderFactory factory = DocumentBuilderFactory.newDefaultNSInstance();
            factory.setFeature("http://apache.org/xml/features/disallow-doctype-decl", true);
            DocumentBuilder parser = factory.newDocumentBuilder();
            parser.setErrorHandler(new DefaultHandler());
            return parser.parse(new ByteArrayInputStream(
                            xml.length == 0 ? "<kmodule/>".getBytes(StandardCharsets.UTF_8) : xml))
                    .getDocumentElement();
        } catch (SAXException | IOException | ParserConfigurationException e) {
            throw new BadInputException(
                    path + (e instanceof SAXParseException at ? ":" + at.getLineNumber() : "") + ": " + e.getMessage(),
                    e);
        }
    }
}
