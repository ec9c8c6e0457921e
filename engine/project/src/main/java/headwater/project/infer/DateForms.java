package headwater.project.infer;

import headwater.dml.type.DateFormat;
import java.util.ArrayList;
import java.util.List;

/** The date formats that a column is tried with. None has a two-digit year, whose century would be a guess. */
final class DateForms {
    static final List<DateFormat> ALL = all();

    private DateForms() {}

    private static List<DateFormat> all() {
        List<String> days =
                new ArrayList<>(List.of("DD-MMM-YYYY", "DD MMM YYYY", "DD MMMM YYYY", "MMM DD, YYYY", "MMMM DD, YYYY"));
        for (String order : List.of("YYYY-MM-DD", "DD-MM-YYYY", "MM-DD-YYYY")) {
            for (String mark : List.of("-", "/", ".")) {
                days.add(order.replace("-", mark));
            }
        }
        List<DateFormat> formats = new ArrayList<>();
        for (String day : days) {
            for (String time : List.of("", " HH24:MI", " HH24:MI:SS", " HH12:MI AM", " HH12:MI:SS AM")) {
                formats.add(new DateFormat(day + time, DateFormat.NO_CENTURY));
            }
        }
        for (String start : List.of("YYYY-MM-DD HH24:MI", "YYYY-MM-DDTHH24:MI")) {
            for (String seconds : List.of("", ":SS", ":SS.NNN", ":SS.NNNNNN")) {
                for (String zone : List.of("", "Z", "+ZO:NE", "+ZONE")) {
                    formats.add(new DateFormat(start + seconds + zone, DateFormat.NO_CENTURY));
                }
            }
        }
        return List.copyOf(formats);
    }
}
