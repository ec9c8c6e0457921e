package headwater.runtime.operator;

import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/**
 * How many rejects a component tolerates: {@code limit + ramp * records processed}.
 *
 * @param limit null if any number is tolerated
 */
public record Threshold(@Nullable BigDecimal limit, BigDecimal ramp) {
    public static final Threshold ABORT_ON_FIRST = new Threshold(BigDecimal.ZERO, BigDecimal.ZERO);
    public static final Threshold NEVER_ABORT = new Threshold(null, BigDecimal.ZERO);

    public boolean toleratesAny() {
        return limit == null || limit.signum() > 0 || ramp.signum() > 0;
    }

    public boolean isExceeded(long rejects, long processed) {
        return limit != null
                && BigDecimal.valueOf(rejects).compareTo(limit.add(ramp.multiply(BigDecimal.valueOf(processed)))) > 0;
    }
}
