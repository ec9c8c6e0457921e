package headwater.dml.function;

import headwater.dml.type.Days;
import headwater.dml.type.MomentType;
import headwater.dml.value.DmlException;
import headwater.dml.value.MomentRegister;
import headwater.dml.value.RecordRegister;
import headwater.dml.value.TextRegister;
import java.time.DateTimeException;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;

/** Built-ins that read the clock, or move between time zones. */
public final class ClockFunctions {
    private static final LocalDateTime DAY_ZERO = LocalDateTime.of(1900, 1, 1, 0, 0);

    private ClockFunctions() {}

    private static long micros(LocalDateTime time) {
        return ChronoUnit.MICROS.between(DAY_ZERO, time);
    }

    private static LocalDateTime onClock(long micros) {
        return DAY_ZERO.plus(micros, ChronoUnit.MICROS);
    }

    private static LocalDateTime localTime() {
        return LocalDateTime.now(ZoneId.systemDefault());
    }

    private static LocalDateTime firstTime(Context context) {
        if (context.firstNow == null) {
            context.firstNow = localTime();
        }
        return context.firstNow;
    }

    @Builtin(
            value = "The local date and time.",
            gives = Builtin.Gives.DATETIME,
            example = "date_year(now()) > 2000 => 1")
    public static MomentRegister now(MomentRegister result) {
        return result.set(micros(localTime()), 0);
    }

    @Builtin(
            value = "As now, but fixed at the first call.",
            gives = Builtin.Gives.DATETIME,
            stateful = true,
            example = "now1() == now1() => 1")
    public static MomentRegister now1(MomentRegister result, Context context) {
        return result.set(micros(firstTime(context)), 0);
    }

    @Builtin(value = "The day number of the local date.", example = "today() > encode_date(2000, 1, 1) => 1")
    public static long today() {
        return Days.dayOf(micros(localTime()));
    }

    @Builtin(value = "As today, but fixed at the first call.", stateful = true, example = "today1() == today1() => 1")
    public static long today1(Context context) {
        return Days.dayOf(micros(firstTime(context)));
    }

    @Builtin(
            value = "The date and time in UTC.",
            gives = Builtin.Gives.DATETIME,
            example = "datetime_zone_offset(utc_now()) => 0")
    public static MomentRegister utcNow(MomentRegister result) {
        return result.set(micros(LocalDateTime.now(ZoneOffset.UTC)), 0);
    }

    @Builtin(
            value = "The local date and time, with its offset from UTC.",
            gives = Builtin.Gives.ZONED_DATETIME,
            example = "date_year(local_now()) > 2000 => 1")
    public static MomentRegister localNow(MomentRegister result) {
        OffsetDateTime now = OffsetDateTime.now(ZoneId.systemDefault());
        return result.set(micros(now.toLocalDateTime()), now.getOffset().getTotalSeconds() / 60);
    }

    @Builtin(
            value = "The offset from UTC, in minutes.",
            example = "datetime_zone_offset((datetime(\"HH24+ZO:NE\"))\"09+05:30\") => 330")
    public static long datetimeZoneOffset(MomentRegister time) {
        time.parse();
        return time.zone;
    }

    @Builtin(
            value = "The same instant at another offset from UTC.",
            gives = Builtin.Gives.ZONED_DATETIME,
            example =
                    "datetime_change_zone(encode_datetime(2024, 2, 29, 13, 45, 30), 60) => \"2024-02-29 14:45:30.000000+01:00\"")
    public static MomentRegister datetimeChangeZone(MomentRegister result, MomentRegister time, long minutes) {
        if (minutes < -18 * 60 || minutes > 18 * 60) {
            throw new DmlException("an offset of " + minutes + " minutes is more than 18 hours");
        }
        return result.set(time.instant() + minutes * Days.MICROS_PER_MINUTE, (int) minutes);
    }

    @Builtin(
            value = "The time in UTC when clocks in the named zone show this.",
            gives = Builtin.Gives.DATETIME,
            example =
                    "timezone_to_utc(\"Pacific/Auckland\", encode_datetime(2024, 1, 1, 0, 0, 0)) => \"2023-12-31 11:00:00.000000\"")
    public static MomentRegister timezoneToUtc(MomentRegister result, TextRegister zone, MomentRegister time) {
        time.parse();
        return result.set(
                micros(LocalDateTime.ofInstant(
                        onClock(time.micros).atZone(zone(zone)).toInstant(), ZoneOffset.UTC)),
                0);
    }

    @Builtin(
            value = "What clocks in the named zone show at this time in UTC.",
            gives = Builtin.Gives.DATETIME,
            example =
                    "timezone_from_utc(\"Asia/Tokyo\", encode_datetime(2024, 2, 29, 13, 45, 30)) => \"2024-02-29 22:45:30.000000\"")
    public static MomentRegister timezoneFromUtc(MomentRegister result, TextRegister zone, MomentRegister time) {
        return result.set(
                micros(LocalDateTime.ofInstant(onClock(time.instant()).toInstant(ZoneOffset.UTC), zone(zone))), 0);
    }

    private static ZoneId zone(TextRegister name) {
        try {
            return ZoneId.of(name.decode());
        } catch (DateTimeException unknown) {
            throw new DmlException("there is no time zone " + name.quoted());
        }
    }

    public static MomentRegister encodeLocalDatetime(
            MomentRegister result, long year, long month, long day, long hour, long minute, long second) {
        return encodeLocalDatetime(result, year, month, day, hour, minute, second, 0);
    }

    @Builtin(
            value = "As encode_datetime, with the offset from UTC that local clocks had then.",
            example = "datetime_hour(encode_local_datetime(2024, 2, 29, 13, 0, 0)) => 13",
            gives = Builtin.Gives.ZONED_DATETIME)
    public static MomentRegister encodeLocalDatetime(
            MomentRegister result,
            long year,
            long month,
            long day,
            long hour,
            long minute,
            long second,
            long microsecond) {
        long micros = DateFunctions.encodeDatetime(result, year, month, day, hour, minute, second, microsecond).micros;
        return result.set(
                micros,
                ZoneId.systemDefault().getRules().getOffset(onClock(micros)).getTotalSeconds() / 60);
    }

    @Builtin(
            value =
                    "As decode_datetime, for what local clocks showed at that instant. A time without an offset is in UTC.",
            example = "decode_datetime_as_local(encode_local_datetime(2024, 2, 29, 13, 0, 0)).hour => 13",
            gives = Builtin.Gives.DATETIME_PARTS)
    public static RecordRegister decodeDatetimeAsLocal(RecordRegister result, MomentRegister time) {
        LocalDateTime local =
                LocalDateTime.ofInstant(onClock(time.instant()).toInstant(ZoneOffset.UTC), ZoneId.systemDefault());
        return DateFunctions.decodeDatetime(
                result, new MomentRegister(MomentType.DATETIME.format()).set(micros(local), 0));
    }
}
