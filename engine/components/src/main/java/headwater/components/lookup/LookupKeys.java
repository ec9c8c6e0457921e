package headwater.components.lookup;

import headwater.dml.bytes.ByteSink;
import headwater.dml.bytes.RecordBuffer;
import headwater.dml.codec.RecordLayout;
import headwater.dml.host.LookupDeclaration;
import headwater.dml.keybytes.KeyEncoder;
import headwater.dml.keybytes.KeyedFormat;
import headwater.dml.type.Field;
import headwater.dml.type.Key;
import headwater.dml.type.KeyField;
import headwater.dml.value.RecordRegister;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Normalises the keys of a lookup file's records and of a search's arguments, so that they compare. For one thread. */
final class LookupKeys {
    /** Arguments are nullable, so in every key a value follows a byte that says whether it is NULL. */
    private static final byte NULL_MARK = 0;

    /** The fields that are matched exactly. */
    final ByteSink exact = new ByteSink(0);

    /** An interval's bottom, or the value sought in one. It is empty if the key has no interval. */
    final ByteSink bottom = new ByteSink(0);

    /** An interval's top, if it has one. */
    final ByteSink top = new ByteSink(0);

    private final KeyEncoder exactEncoder;
    private final @Nullable KeyEncoder bottomEncoder;
    private final @Nullable KeyEncoder topEncoder;

    /** @param layout that of the file's format or of its arguments, whichever is to be encoded */
    LookupKeys(LookupDeclaration file, RecordLayout layout) {
        boolean isSearch = layout.type() == file.arguments();
        List<KeyField> exactFields = file.fields(KeyField.Match.EXACT);
        List<KeyedFormat> exacts =
                List.of(arguments(file, exactFields), new KeyedFormat(file.format(), new Key(exactFields)));
        exactEncoder = new KeyEncoder(layout, exacts, isSearch ? 0 : 1, true);
        List<KeyField> bottoms = new ArrayList<>(file.fields(KeyField.Match.INTERVAL));
        bottoms.addAll(file.fields(KeyField.Match.INTERVAL_BOTTOM));
        List<KeyField> tops = file.fields(KeyField.Match.INTERVAL_TOP);
        List<KeyedFormat> ends = List.of(
                arguments(file, bottoms),
                new KeyedFormat(file.format(), new Key(bottoms)),
                new KeyedFormat(file.format(), new Key(tops.isEmpty() ? bottoms : tops)));
        bottomEncoder = bottoms.isEmpty() ? null : new KeyEncoder(layout, ends, isSearch ? 0 : 1, true);
        topEncoder = tops.isEmpty() || isSearch ? null : new KeyEncoder(layout, ends, 2, true);
    }

    /** For a search's arguments, none of which is NULL. */
    void encode(RecordRegister arguments) {
        exact.size = 0;
        bottom.size = 0;
        exactEncoder.write(arguments, exact);
        if (bottomEncoder != null) {
            bottomEncoder.write(arguments, bottom);
        }
    }

    void encode(RecordBuffer records, int record) {
        exact.size = 0;
        bottom.size = 0;
        top.size = 0;
        exactEncoder.write(records, record, exact);
        if (bottomEncoder != null) {
            bottomEncoder.write(records, record, bottom);
        }
        if (topEncoder != null) {
            topEncoder.write(records, record, top);
        }
        if (top.size > 0 && top.data[0] == NULL_MARK) {
            // NULL sorts first, which suits a bottom without a bound. Such a top must sort last.
            top.data[0] = -1;
        }
    }

    /** The arguments that go with those fields, ascending. */
    private static KeyedFormat arguments(LookupDeclaration file, List<KeyField> fields) {
        List<KeyField> arguments = new ArrayList<>();
        for (int index = 0; index < file.searched().size(); index++) {
            KeyField searched = file.searched().get(index);
            if (!fields.isEmpty() && searched.match() == fields.get(0).match()) {
                Field argument = file.arguments().field(index);
                arguments.add(new KeyField(
                        argument.name(),
                        List.of(index),
                        argument.type(),
                        false,
                        searched.collation(),
                        KeyField.Match.EXACT));
            }
        }
        return new KeyedFormat(file.arguments(), new Key(arguments));
    }
}
