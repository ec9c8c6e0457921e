package headwater.components.database;

import com.google.auto.service.AutoService;
import headwater.components.rows.FieldSql;
import headwater.components.session.Use;
import headwater.components.shared.Common;
import headwater.components.shared.Rejects;
import headwater.components.values.Column;
import headwater.dml.program.EntryPoint;
import headwater.dml.text.Source;
import headwater.dml.type.Field;
import headwater.dml.type.RecordType;
import headwater.dml.type.Type;
import headwater.graph.component.Category;
import headwater.graph.component.CheckContext;
import headwater.graph.component.CheckedProgram;
import headwater.graph.component.Component;
import headwater.graph.component.Declaration;
import headwater.graph.component.Kind;
import headwater.graph.component.Parameter;
import headwater.graph.component.Port;
import headwater.graph.component.Setting;
import headwater.runtime.operator.Plan;
import headwater.runtime.operator.Threshold;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Joins each record with the rows of a query. */
@AutoService(Component.class)
public final class JoinWithDb extends DatabaseComponent<JoinWithDb.Settings> {
    private static final String FUNCTION = "join_with_db";
    private static final String RESULT_TYPE = "query_result_type";

    private static final Parameter SELECT_SQL = Parameter.sql(
                    "select-sql", "The query to run for each record, with its fields as :name.")
            .required();
    private static final Parameter TRANSFORM = Parameter.transform(
            "transform",
            count -> "type " + RESULT_TYPE + " =\nrecord\n  string(int) name = NULL;\nend;\n\n"
                    + Kind.Skeleton.function(
                            FUNCTION + "(in, query_result)", "out.* :: in.*;\n  out.* :: query_result.*;"),
            "The format of a row, and the rules that make an output record of a record and a row.");
    private static final Parameter MATCH_REQUIRED = Parameter.flag(
            "match-required", true, "Whether a record with no row goes to unused. If not, its query_result is NULL.");
    private static final Parameter MAXIMUM_MATCHES = Parameter.integer(
            "maximum-matches", -1, -1, Integer.MAX_VALUE, "The most rows used for one record; -1 for all.");
    private static final Parameter EXECUTE_ON_MISS = Parameter.sql(
            "execute-on-miss", "Statements to run for a record that has no row, after which it is queried once more.");

    private static final Declaration DECLARATION = Declaration.program(
                    "join-with-db", "Join with DB", Category.DATABASE)
            .summary("Queries a database for each record, and makes a record of each row.")
            .help("""
                    The fields of query_result_type take the columns of their names, and join_with_db(in, query_result) \
                    makes the output. Without a transform, each output field comes from the input if that has it, and \
                    otherwise from the column of its name.

                    It makes one trip to the database for each record. For many records and a table that can be read \
                    whole, Input Table and Join are much faster.""")
            .ports(
                    Common.IN,
                    Port.output("out", "A record for each row."),
                    Port.output("unused", "Input records that have no row.")
                            .optional()
                            .formatOf("in"))
            .parameters(
                    CONFIG_FILE, SELECT_SQL, TRANSFORM, MATCH_REQUIRED, MAXIMUM_MATCHES, EXECUTE_ON_MISS, AUTOCOMMIT)
            .with(Rejects.of("in"))
            .showing(SELECT_SQL)
            .build();

    /**
     * What it runs with.
     *
     * @param result the format of a row; null if the output takes nothing from one
     * @param mostMatches 0 for all
     */
    public record Settings(
            Use use,
            FieldSql select,
            List<FieldSql> onMiss,
            @Nullable Type result,
            CheckedProgram program,
            boolean needsMatch,
            int mostMatches,
            Threshold threshold)
            implements Use.Holder {}

    @Override
    public Declaration declaration() {
        return DECLARATION;
    }

    @Override
    public Settings check(CheckContext context) {
        long most = context.get(MAXIMUM_MATCHES).integer();
        if (most == 0) {
            throw context.get(MAXIMUM_MATCHES).invalid("expected 1 or more, or -1 for all");
        }
        FieldSql select = Statements.only(context, SELECT_SQL, Statements.bound(context, SELECT_SQL, "in"));
        List<FieldSql> onMiss = Statements.bound(context, EXECUTE_ON_MISS, "in");
        Use use = use(
                context,
                select.sql().writes() || !onMiss.isEmpty() ? Use.Role.LOOKS_UP_AND_WRITES : Use.Role.LOOKS_UP,
                null);
        Setting transform = context.get(TRANSFORM);
        Type result = transform.isSet() ? declaredResult(transform) : impliedResult(context);
        String objection = result == null ? null : whyNotColumnar(result);
        if (objection != null) {
            throw transform.invalid(RESULT_TYPE + ": " + objection);
        }
        if (result != null) {
            context.derivation().reads(result);
        }
        return new Settings(
                use,
                select,
                onMiss,
                result,
                program(transform, context.format("in"), result, context.format("out")),
                context.get(MATCH_REQUIRED).flag(),
                (int) Math.max(0, most),
                Rejects.threshold(context));
    }

    @Override
    public void plan(Settings settings, Plan plan) {
        plan.tolerate(settings.threshold());
        DbJoiner.plan(settings, plan);
    }

    private static Type declaredResult(Setting transform) {
        return transform
                .transform()
                .type(RESULT_TYPE)
                .orElseThrow(() -> transform.invalid(
                        "expected a type named " + RESULT_TYPE + ", with a field for each column that is used"));
    }

    /** The output's fields that the input lacks. */
    private static @Nullable Type impliedResult(CheckContext context) {
        List<Field> fields = new ArrayList<>();
        Set<String> given = context.format("in") instanceof RecordType in ? in.names() : Set.of();
        for (Field field : context.format("out") instanceof RecordType out ? out.fields() : List.<Field>of()) {
            if (!given.contains(field.name()) && !Column.isLineEnd(field) && field.computation() == null) {
                fields.add(new Field(
                        field.name(),
                        field.type(),
                        null,
                        true,
                        Column.constantDefault(field) == null ? null : field.defaultValue(),
                        null,
                        null));
            }
        }
        return fields.isEmpty() ? null : new RecordType(fields, false);
    }

    private static CheckedProgram program(Setting transform, Type in, @Nullable Type result, Type out) {
        if (result == null) {
            return transform.byDefault(dml -> dml.copyByName(in, out));
        }
        if (transform.isSet()) {
            return transform.program(List.of(EntryPoint.of(FUNCTION, List.of(in, result), out)));
        }
        String copy = Kind.Skeleton.function(
                EntryPoint.MAIN + "(in, query_result)", "out.* :: in.*; out.* :: query_result.*;");
        return transform.byDefault(dml -> dml.parsePackage(Source.of(copy))
                .check(List.of(EntryPoint.of(EntryPoint.MAIN, List.of(in, result), out))));
    }
}
