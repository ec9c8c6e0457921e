package headwater.dml.function;

import headwater.dml.value.DmlException;
import headwater.dml.value.Register;
import headwater.dml.value.TextRegister;
import headwater.dml.value.ViewRegister;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Arrays;
import java.util.Base64;
import java.util.HexFormat;

/** Built-ins that work on the bytes of a value, whatever its character set. */
public final class ByteFunctions {
    private ByteFunctions() {}

    private static byte[] bytes(ViewRegister value) {
        return Arrays.copyOfRange(value.data, value.from, value.to);
    }

    private static <T extends ViewRegister> T holding(T result, byte[] bytes) {
        result.copyText(bytes, 0, bytes.length);
        return result;
    }

    @Builtin(value = "Two upper-case hex digits for each byte.", example = "string_to_hex(\"127\") => \"313237\"")
    public static TextRegister stringToHex(TextRegister result, ViewRegister value) {
        return result.set(HexFormat.of().withUpperCase().formatHex(value.data, value.from, value.to));
    }

    public static TextRegister stringFromHex(TextRegister result, TextRegister hex) {
        return stringFromHex(result, hex, 0);
    }

    @Builtin(
            value = "The bytes that the hex digits spell. With pad_odd, an odd number of digits gets a leading zero.",
            example = "string_from_hex(\"4869\") => \"Hi\"")
    public static TextRegister stringFromHex(TextRegister result, TextRegister hex, long padOdd) {
        try {
            return holding(
                    result, HexFormat.of().parseHex((padOdd != 0 && hex.length() % 2 == 1 ? "0" : "") + hex.decode()));
        } catch (IllegalArgumentException invalid) {
            throw new DmlException(hex.quoted() + " is not pairs of hex digits");
        }
    }

    @Builtin(value = "Whether every byte is zero.", example = "is_bzero(\"0\") => 0")
    public static boolean isBzero(ViewRegister value) {
        return Arrays.equals(bytes(value), new byte[value.length()]);
    }

    @Builtin(
            value = "At most length bytes from position start, the first being 1.",
            gives = Builtin.Gives.BYTES,
            example = "(string(\"\"))raw_data_substring(\"abcd\", 2, 2) => \"bc\"")
    public static ViewRegister rawDataSubstring(ViewRegister result, ViewRegister value, long start, long length) {
        int from = value.from + (int) Math.min(value.length(), Math.max(1, start) - 1);
        result.view(value.data, from, from + (int) Math.max(0, Math.min(value.to - from, length)));
        return result;
    }

    @Builtin(
            value = "The bytes in Base64, with padding.",
            example = "encode_base64(decode_base64(\"aGk=\")) => \"aGk=\"")
    public static TextRegister encodeBase64(TextRegister result, ViewRegister value) {
        return holding(result, Base64.getEncoder().encode(bytes(value)));
    }

    @Builtin(
            value = "The bytes that the Base64 text spells.",
            gives = Builtin.Gives.BYTES,
            example = "(string(\"\"))decode_base64(\"aGk=\") => \"hi\"")
    public static ViewRegister decodeBase64(ViewRegister result, TextRegister text) {
        try {
            return holding(result, Base64.getDecoder().decode(bytes(text)));
        } catch (IllegalArgumentException invalid) {
            throw new DmlException(text.quoted() + " is not Base64");
        }
    }

    private static ViewRegister digest(ViewRegister result, ViewRegister value, String algorithm) {
        try {
            return holding(result, MessageDigest.getInstance(algorithm).digest(bytes(value)));
        } catch (NoSuchAlgorithmException missing) {
            throw DmlException.abort("this Java has no " + algorithm);
        }
    }

    @Builtin(
            value = "The 16 bytes of the MD5 digest.",
            gives = Builtin.Gives.BYTES,
            example = "encode_base64(hash_MD5(\"\")) => \"1B2M2Y8AsgTpgAmY7PhCfg==\"")
    public static ViewRegister hashMD5(ViewRegister result, ViewRegister value) {
        return digest(result, value, "MD5");
    }

    @Builtin(
            value = "The 20 bytes of the SHA-1 digest.",
            gives = Builtin.Gives.BYTES,
            example = "encode_base64(hash_SHA1(\"\")) => \"2jmj7l5rSw0yVb/vlWAYkK/YBwk=\"")
    public static ViewRegister hashSHA1(ViewRegister result, ViewRegister value) {
        return digest(result, value, "SHA-1");
    }

    @Builtin(
            value = "The 32 bytes of the SHA-256 digest.",
            gives = Builtin.Gives.BYTES,
            example = "string_prefix(encode_base64(hash_SHA256(\"\")), 8) => \"47DEQpj8\"")
    public static ViewRegister hashSHA256(ViewRegister result, ViewRegister value) {
        return digest(result, value, "SHA-256");
    }

    @Builtin(
            value = "The 64 bytes of the SHA-512 digest.",
            gives = Builtin.Gives.BYTES,
            example = "string_prefix(encode_base64(hash_SHA512(\"\")), 8) => \"z4PhNX7v\"")
    public static ViewRegister hashSHA512(ViewRegister result, ViewRegister value) {
        return digest(result, value, "SHA-512");
    }

    public static long hashValue(Register value) {
        return hashValue(value, KeyOrder.WHOLE);
    }

    @Builtin(
            value = "A number from 0 to 4294967295 that is the same for values, or keys, that are equal.",
            example = "hash_value(\"NZ  \") == hash_value(E\"NZ\") => 1")
    public static long hashValue(Register value, KeyOrder key) {
        return key.hash(value) >>> Integer.SIZE;
    }
}
