package headwater.project.importing.translation;

import headwater.graph.model.Value;
import headwater.project.importing.foreign.Part;
import headwater.project.importing.foreign.Passwords;
import headwater.project.importing.foreign.Report;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Turns the URLs of files and layouts into ours. */
final class Locations {

    static final Value SERIAL = Value.of("serial");

    private static final Pattern HOST = Pattern.compile("(m?file:)//([^/]+)(?=/|$)");
    private static final Pattern DYNAMIC = Pattern.compile("mfile:dynamic:([^:]+).*");
    private static final Pattern MULTIFILE_FOLDER = Pattern.compile("(?s)\\$\\{?\\w*MFS.*");
    private static final Pattern SERIAL_FOLDER =
            Pattern.compile("(?s)file:.*|[^$].*|\\$\\{?\\w*(SERIAL|PROJECT_DIR|AI_RUN|WORK).*");

    private final Report report;

    Locations(Report report) {
        this.report = report;
    }

    /** Null if the part names no file. */
    @Nullable
    Value url(Part part) {
        List<String> urls = part.locations.stream().map(url -> local(url, part)).toList();
        if (urls.stream().anyMatch(url -> url.startsWith("mfile:"))) {
            report.different(
                    part.path(),
                    "a multifile here is laid out in its own way; make its folder with gde mfs new, and copy each partition's file into it");
        }
        if (urls.size() > 1) {
            return new Value.Paths(urls);
        }
        return urls.isEmpty() ? null : Value.of(urls.get(0).replaceFirst("^file:(?=[$/])(?!\\$\\{?\\w*MFS)", ""));
    }

    /** Null where it is best left to the neighbours. */
    @Nullable
    Value layout(List<String> locations, Part part) {
        if (locations.size() != 1) {
            return locations.isEmpty() ? null : Value.of(locations.size());
        }
        String url = local(locations.get(0), part);
        Matcher dynamic = DYNAMIC.matcher(url);
        if (dynamic.matches()) {
            return dynamic.group(1).matches("\\d{1,9}")
                    ? Value.of(Long.parseLong(dynamic.group(1)))
                    : Value.of(dynamic.group(1));
        }
        if (url.startsWith("mfile:")) {
            return Value.of(url.substring("mfile:".length()));
        }
        if (url.toLowerCase(Locale.ROOT).startsWith("database")
                || !SERIAL_FOLDER.matcher(url).matches()) {
            report.different(
                    part.path(), "its layout was " + Report.brief(url) + ", and it now takes that of its neighbours");
            return null;
        }
        return SERIAL;
    }

    /** There, a bare path in a multifile system is a multifile; here it must say so. */
    private String local(String written, Part part) {
        String url = written.contains("://") ? Passwords.masked(written) : written;
        if (!url.equals(written)) {
            report.dropped(part.path(), "the password in its URL");
        }
        Matcher host = HOST.matcher(url);
        if (host.lookingAt()) {
            report.different(
                    part.path(),
                    "it was on the host " + Report.brief(host.group(2))
                            + ", and is now on the machine that runs the job");
            return host.group(1) + url.substring(host.end());
        }
        return MULTIFILE_FOLDER.matcher(url).matches() ? "mfile:" + url : url;
    }
}
