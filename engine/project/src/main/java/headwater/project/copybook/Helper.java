package headwater.project.copybook;

/** A DML function that a format needs for numbers that no DML type stores. */
enum Helper {
    EDITED("""
            // A number as a report prints it, such as "1,250.00CR" or "0042-".
            out :: edited_number(text, point) =
            begin
              let string("") ornaments = " +-*\\x24£€¥" + (point == "." ? "," : ".");
              let string("") plain = string_replace(string_replace(text, "CR", "-"), "DB", "-");
              let string("") digits = string_replace(string_filter_out(plain, ornaments), point, ".");
              let sign = string_index(plain, "-") > 0 ? -1 : 1;
              out :: if (digits == "" || digits == ".") 0d else sign * (decimal(""))digits;
            end;
            """),
    LEADING_SIGN("""
            // A zoned number was read with its first byte, which has the sign, moved to the end. This moves it back.
            out :: leading_sign(rotated, weight) =
            begin
              out :: rotated % 10 * weight + (rotated - rotated % 10) * 0.1;
            end;
            """),
    WIDE_BINARY("""
            // A big-endian binary number of more than eight bytes.
            out :: wide_binary(bytes, is_signed) =
            begin
              let octets = reinterpret_as(unsigned integer(1)[], bytes);
              let total = is_signed && octets[0] > 127 ? -1d : 0d;
              for (let octet in octets) total = total * 256 + octet;
              out :: total;
            end;
            """);

    final String definition;

    Helper(String definition) {
        this.definition = definition;
    }
}
