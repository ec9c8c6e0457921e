package headwater.project.testing;

import java.io.StringWriter;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;

/** Writes verdicts as the JUnit XML that CI servers read. */
public final class JunitReport {

    /** What XML 1.0 cannot hold, even escaped. */
    private static final Pattern ILLEGAL =
            Pattern.compile("[^\\t\\n\\r\\x20-\\x{D7FF}\\x{E000}-\\x{FFFD}\\x{10000}-\\x{10FFFF}]");

    private JunitReport() {}

    public static String of(String suite, List<Verdict> verdicts) {
        StringWriter text = new StringWriter();
        try {
            XMLStreamWriter xml = XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(text);
            xml.writeStartDocument("UTF-8", "1.0");
            xml.writeCharacters("\n");
            xml.writeStartElement("testsuite");
            xml.writeAttribute("name", legal(suite));
            xml.writeAttribute("tests", Integer.toString(verdicts.size()));
            xml.writeAttribute("failures", count(verdicts, Verdict.Result.FAIL));
            xml.writeAttribute("errors", count(verdicts, Verdict.Result.ERROR));
            xml.writeAttribute(
                    "time", time(verdicts.stream().mapToDouble(Verdict::seconds).sum()));
            for (Verdict verdict : verdicts) {
                xml.writeCharacters("\n  ");
                write(verdict, suite, xml);
            }
            xml.writeCharacters("\n");
            xml.writeEndDocument();
            xml.flush();
        } catch (XMLStreamException impossible) {
            throw new IllegalStateException("writing to memory failed", impossible);
        }
        return text + "\n";
    }

    private static void write(Verdict verdict, String suite, XMLStreamWriter xml) throws XMLStreamException {
        xml.writeStartElement("testcase");
        xml.writeAttribute("classname", legal(suite));
        xml.writeAttribute("name", legal(verdict.name()));
        xml.writeAttribute("time", time(verdict.seconds()));
        if (verdict.result() != Verdict.Result.PASS) {
            String details = legal(String.join("\n", verdict.details()));
            xml.writeStartElement(verdict.result() == Verdict.Result.FAIL ? "failure" : "error");
            xml.writeAttribute("message", details.lines().findFirst().orElse(""));
            xml.writeCharacters(details);
            xml.writeEndElement();
        }
        xml.writeEndElement();
    }

    private static String count(List<Verdict> verdicts, Verdict.Result result) {
        return Long.toString(
                verdicts.stream().filter(verdict -> verdict.result() == result).count());
    }

    private static String time(double seconds) {
        return String.format(Locale.ROOT, "%.3f", seconds);
    }

    private static String legal(String text) {
        return ILLEGAL.matcher(text).replaceAll("?");
    }
}
