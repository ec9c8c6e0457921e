package headwater.dml.metadata;

import headwater.dml.codec.Codec;
import headwater.dml.function.Builtin;
import headwater.dml.function.Results;
import headwater.dml.host.Host;
import headwater.dml.syntax.KeyPart;
import headwater.dml.syntax.Parsing;
import headwater.dml.syntax.Word;
import headwater.dml.text.InvalidDmlException;
import headwater.dml.text.Source;
import headwater.dml.type.Encoding;
import headwater.dml.type.Field;
import headwater.dml.type.Formula;
import headwater.dml.type.Literals;
import headwater.dml.type.RecordType;
import headwater.dml.type.Type;
import headwater.dml.value.DmlException;
import headwater.dml.value.IntegerRegister;
import headwater.dml.value.RecordRegister;
import headwater.dml.value.TextRegister;
import headwater.dml.value.VectorRegister;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;

/** Built-ins that describe or build types and keys, as text. */
public final class TypeFunctions {
    private static final String FIELD =
            "record string('') name, dml_type, form = '', default = '', condition = ''; long nullable = 0, computed = 0; end";
    private static final List<String> ITEMS =
            List.of("name", "dml_type", "form", "default", "condition", "nullable", "computed");
    private static final String KEY_FIELD = "record string('') name, modifiers = ''; end";

    private TypeFunctions() {}

    @Builtin(
            value = "The format that a file defines, written out in full.",
            example = "read_type(\"dml/point.dml\") => \"record integer(4) x; integer(4) y; end\"")
    public static TextRegister readType(TextRegister result, Host host, KnownTypes known, TextRegister path) {
        return expandType(result, host, known, result.set("include " + Literals.quote(path.decode()) + ";"));
    }

    @Builtin(
            value = "The type with its named types and includes written out.",
            example = "expand_type(\"type id = int; record id a; end\") => \"record integer(4) a; end\"")
    public static TextRegister expandType(TextRegister result, Host host, KnownTypes known, TextRegister type) {
        TypeText types = new TypeText(host, known);
        return result.set(types.print(types.parse(type.decode())));
    }

    @Builtin(
            value =
                    "A record of the type's form, its dml_type written out, and its size in bytes, which is -1 if that varies.",
            example = "type_info(\"packed decimal(5,2)\").size => 3",
            type = "record string('') form, dml_type; long size; end")
    public static RecordRegister typeInfo(RecordRegister result, Host host, KnownTypes known, TextRegister type) {
        TypeText types = new TypeText(host, known);
        Type parsed = types.parse(type.decode());
        return Results.fill(
                result, parsed.form(), types.print(parsed), Codec.of(parsed).fixedSize());
    }

    @Builtin(
            value = "For each field, a record of its name, dml_type, form, default, condition, nullable and computed.",
            example = "record_info(\"record int a = NULL; end\")[0].nullable => 1",
            type = FIELD + "[]")
    public static VectorRegister recordInfo(VectorRegister result, Host host, KnownTypes known, TextRegister type) {
        TypeText types = new TypeText(host, known);
        result.clear();
        for (Field field : types.parseRecord(type.decode()).fields()) {
            Results.fill((RecordRegister) result.grow(), describe(field, types).toArray());
        }
        return result;
    }

    @Builtin(
            value = "One of the items of record_info, for each field.",
            example = "record_info_item(\"record int a, b; end\", \"name\") => [vector \"a\", \"b\"]",
            gives = Builtin.Gives.STRINGS)
    public static VectorRegister recordInfoItem(
            VectorRegister result, Host host, KnownTypes known, TextRegister type, TextRegister item) {
        int index = ITEMS.indexOf(item.decode());
        if (index < 0) {
            throw new DmlException("there is no item " + item.quoted() + "; there are " + String.join(", ", ITEMS));
        }
        TypeText types = new TypeText(host, known);
        result.clear();
        for (Field field : types.parseRecord(type.decode()).fields()) {
            ((TextRegister) result.grow()).set(describe(field, types).get(index).toString());
        }
        return result;
    }

    private static List<Object> describe(Field field, TypeText types) {
        Formula formula = field.computation() != null ? field.computation() : field.defaultValue();
        String value = formula != null
                ? formula.text()
                : field.nullMarker() != null
                        ? "NULL(" + Literals.quote(field.nullMarker()) + ")"
                        : field.hasNullFlag() ? "NULL" : "";
        String condition = "";
        for (Field.Guard guard = field.guard(); guard != null; guard = guard.outer()) {
            String test = guard.holds()
                    ? guard.condition().text()
                    : "!first_defined(" + guard.condition().text() + ", 0)";
            condition = condition.isEmpty() ? test : "(" + test + ") && (" + condition + ")";
        }
        return List.of(
                field.name(),
                types.print(field.type()),
                field.type().form(),
                value,
                condition,
                field.isNullable() ? 1 : 0,
                field.computation() != null ? 1 : 0);
    }

    public static RecordRegister makeField(
            RecordRegister result, Host host, KnownTypes known, TextRegister name, TextRegister dmlType) {
        return makeField(result, host, known, name, dmlType, none());
    }

    public static RecordRegister makeField(
            RecordRegister result,
            Host host,
            KnownTypes known,
            TextRegister name,
            TextRegister dmlType,
            TextRegister value) {
        return makeField(result, host, known, name, dmlType, value, none());
    }

    @Builtin(
            value = "A field's description, as record_info gives. Its default value and its condition are DML.",
            example = "make_field(\"n\", \"int\", \"0\").form => \"integer\"",
            type = FIELD)
    public static RecordRegister makeField(
            RecordRegister result,
            Host host,
            KnownTypes known,
            TextRegister name,
            TextRegister dmlType,
            TextRegister value,
            TextRegister condition) {
        String form = new TypeText(host, known).parse(dmlType.decode()).form();
        return Results.fill(
                result,
                name.decode(),
                dmlType.decode(),
                form,
                value.decode(),
                condition.decode(),
                value.decode().strip().matches("(?s)NULL\\b.*"),
                false);
    }

    public static TextRegister addField(
            TextRegister result,
            Host host,
            KnownTypes known,
            TextRegister type,
            TextRegister name,
            TextRegister dmlType) {
        return addField(result, host, known, type, name, dmlType, none());
    }

    public static TextRegister addField(
            TextRegister result,
            Host host,
            KnownTypes known,
            TextRegister type,
            TextRegister name,
            TextRegister dmlType,
            TextRegister value) {
        return addField(result, host, known, type, name, dmlType, value, none());
    }

    @Builtin(
            value = "The record's type with one more field at its end.",
            example = "add_field(\"record end\", \"n\", \"int\", \"0\") => \"record integer(4) n = 0; end\"")
    public static TextRegister addField(
            TextRegister result,
            Host host,
            KnownTypes known,
            TextRegister type,
            TextRegister name,
            TextRegister dmlType,
            TextRegister value,
            TextRegister condition) {
        return extend(
                result,
                host,
                known,
                type,
                declaration(name.decode(), dmlType.decode(), value.decode(), condition.decode(), false));
    }

    @Builtin(
            value = "The record's type with the described fields at its end.",
            example = "add_fields(\"record end\", [vector make_field(\"n\", \"int\")]) => \"record integer(4) n; end\"",
            takes = FIELD + "[]")
    public static TextRegister addFields(
            TextRegister result, Host host, KnownTypes known, TextRegister type, VectorRegister fields) {
        StringBuilder more = new StringBuilder();
        for (int index = 0; index < fields.length(); index++) {
            RecordRegister field = element(fields, index);
            boolean isComputed = ((IntegerRegister) field.field(ITEMS.indexOf("computed"))).value != 0;
            more.append(declaration(
                    item(field, "name"),
                    item(field, "dml_type"),
                    item(field, "default"),
                    item(field, "condition"),
                    isComputed));
        }
        return extend(result, host, known, type, more.toString());
    }

    @Builtin(
            value = "The type of a record that has the fields of both. They can share no name.",
            example =
                    "join_types(\"record int a; end\", \"record int b; end\") => \"record integer(4) a; integer(4) b; end\"")
    public static TextRegister joinTypes(
            TextRegister result, Host host, KnownTypes known, TextRegister first, TextRegister second) {
        TypeText types = new TypeText(host, known);
        List<Field> fields = new ArrayList<>(types.parseRecord(first.decode()).fields());
        RecordType earlier = new RecordType(fields, false);
        for (Field field : types.parseRecord(second.decode()).fields()) {
            if (earlier.indexOf(field.name()) >= 0) {
                throw new DmlException("both types have a field named '" + field.name() + "'");
            }
            fields.add(field);
        }
        return result.set(types.print(new RecordType(fields, false)));
    }

    private static String declaration(String name, String type, String value, String condition, boolean isComputed) {
        if (!name.matches("[\\p{L}_][\\p{L}\\p{N}_]*")) {
            throw new DmlException(Literals.quote(name) + " cannot be the name of a field");
        }
        return (condition.isBlank() ? "" : "if (" + condition + ") ") + type + " " + name + (isComputed ? "()" : "")
                + (value.isBlank() ? "" : " = " + value) + ";\n";
    }

    private static TextRegister extend(
            TextRegister result, Host host, KnownTypes known, TextRegister type, String declarations) {
        TypeText types = new TypeText(host, known);
        RecordType record = types.parseRecord(type.decode());
        StringBuilder text = new StringBuilder(record.form()).append(' ');
        for (Field field : record.fields()) {
            List<Object> items = describe(field, types);
            text.append(declaration(
                    field.name(),
                    (String) items.get(ITEMS.indexOf("dml_type")),
                    (String) items.get(ITEMS.indexOf("default")),
                    (String) items.get(ITEMS.indexOf("condition")),
                    field.computation() != null));
        }
        return result.set(types.print(types.parse(text + declarations + "end")));
    }

    @Builtin(
            value = "For each field of the key, a record of its name and modifiers.",
            example = "key_info(\"{id; day descending}\")[1] => [record name \"day\" modifiers \"descending\"]",
            type = KEY_FIELD + "[]")
    public static VectorRegister keyInfo(VectorRegister result, TextRegister key) {
        result.clear();
        for (KeyPart part : parts(key.decode())) {
            Results.fill((RecordRegister) result.grow(), join(part.path(), "."), join(part.modifiers(), " "));
        }
        return result;
    }

    @Builtin(
            value = "The key whose fields are described, as key_info does.",
            example = "make_key([vector [record name \"id\"]]) => \"{id}\"",
            takes = KEY_FIELD + "[]")
    public static TextRegister makeKey(TextRegister result, VectorRegister keyFields) {
        List<KeyPart> parts = new ArrayList<>();
        for (int index = 0; index < keyFields.length(); index++) {
            RecordRegister field = element(keyFields, index);
            parts.addAll(parts("{" + ((TextRegister) field.field(0)).decode() + " "
                    + ((TextRegister) field.field(1)).decode() + "}"));
        }
        return result.set(print(parts));
    }

    @Builtin(
            value = "The key with one more field.",
            example = "add_key(\"{id}\", \"day descending\") => \"{id; day descending}\"")
    public static TextRegister addKey(TextRegister result, TextRegister key, TextRegister field) {
        List<KeyPart> parts = new ArrayList<>(parts(key.decode()));
        parts.addAll(parts(field.decode()));
        return result.set(print(parts));
    }

    private static List<KeyPart> parts(String key) {
        try {
            return Parsing.key(Source.of(key));
        } catch (InvalidDmlException invalid) {
            throw TypeText.refusal("key", invalid);
        }
    }

    private static String print(List<KeyPart> parts) {
        StringJoiner text = new StringJoiner("; ", "{", "}");
        for (KeyPart part : parts) {
            text.add((join(part.path(), ".") + " " + join(part.modifiers(), " ")).strip());
        }
        return text.toString();
    }

    private static String join(List<Word> words, String separator) {
        return String.join(separator, words.stream().map(Word::text).toList());
    }

    private static RecordRegister element(VectorRegister descriptions, int index) {
        if (descriptions.element(index).isNull) {
            throw new DmlException("description " + index + " is NULL");
        }
        return (RecordRegister) descriptions.element(index);
    }

    private static String item(RecordRegister field, String item) {
        return ((TextRegister) field.field(ITEMS.indexOf(item))).decode();
    }

    private static TextRegister none() {
        return new TextRegister(Encoding.UTF_8);
    }
}
