package headwater.components.partition;

import headwater.components.shared.Call;
import headwater.components.shared.KeyOf;
import headwater.components.shared.RecordProcessor;
import headwater.components.shared.Rejected;
import headwater.components.shared.Rejector;
import headwater.dml.bytes.ByteSink;
import headwater.dml.bytes.RecordBuffer;
import headwater.dml.codec.RecordLayout;
import headwater.dml.keybytes.KeyEncoder;
import headwater.dml.keybytes.KeyedFormat;
import headwater.dml.value.DmlException;
import headwater.dml.value.VectorRegister;
import headwater.runtime.entry.KeyBytes;
import headwater.runtime.failure.Cause;
import headwater.runtime.failure.JobFailure;
import headwater.runtime.operator.Processor;
import java.util.ArrayList;
import java.util.List;

/** The splitters of a Partition by Range. They are all added before any record is placed. */
final class Ranges {
    private final int outputs;
    private final List<KeyedFormat> compared;
    private final RecordLayout layout;
    private final KeyOf keys;
    private final List<ByteSink> splitters = new ArrayList<>();
    private long count;

    /** @param compared the input and then the splitters */
    Ranges(int outputs, List<KeyedFormat> compared) {
        this.outputs = outputs;
        this.compared = compared;
        layout = RecordLayout.of(compared.get(1).format());
        keys = new KeyOf(new KeyEncoder(layout, compared, 1, true));
    }

    Processor reader(Rejector rejector) {
        return new RecordProcessor(rejector) {
            @Override
            protected void process(RecordBuffer records, int record, long number) {
                add(records, record);
            }
        };
    }

    void addAll(Call given) {
        try {
            VectorRegister values = (VectorRegister) given.value();
            RecordBuffer records = new RecordBuffer(layout.slots(), 0);
            for (int index = 0; index < values.length(); index++) {
                layout.append(values.element(index), records);
                add(records, index);
            }
        } catch (DmlException error) {
            throw new JobFailure(given.rejected(error).cause(), List.of());
        } catch (Rejected rejected) {
            throw new JobFailure(rejected.cause(), List.of());
        }
    }

    /** None at all is right for no records, which is what Find Splitters gives for them. */
    void complete() {
        if (count > 0 && count != outputs - 1) {
            throw new JobFailure(wrongCount());
        }
    }

    Dealer.Method method(RecordLayout input) {
        if (count != outputs - 1) {
            throw new JobFailure(wrongCount());
        }
        KeyOf inputKeys = new KeyOf(new KeyEncoder(input, compared, 0, true));
        return (records, record) -> firstNotBelow(inputKeys.of(records, record));
    }

    private void add(RecordBuffer records, int record) {
        if (++count >= outputs) {
            return;
        }
        ByteSink key = keys.of(records, record);
        if (!splitters.isEmpty() && KeyBytes.compare(key, splitters.get(splitters.size() - 1)) < 0) {
            throw new Rejected(Cause.abort("the splitters are not sorted on "
                    + compared.get(0).key() + ": number " + count + " belongs before the one it follows"));
        }
        ByteSink copy = new ByteSink(key.size);
        copy.put(key.data, 0, key.size);
        splitters.add(copy);
    }

    private int firstNotBelow(ByteSink key) {
        int low = 0;
        int high = splitters.size();
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (KeyBytes.compare(splitters.get(middle), key) < 0) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }

    private String wrongCount() {
        return "the number of splitters is " + count + ", and must be " + (outputs - 1)
                + ": one fewer than the outputs";
    }
}
