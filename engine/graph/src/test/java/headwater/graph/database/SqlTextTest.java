package headwater.graph.database;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import headwater.graph.model.GraphParameter;
import headwater.graph.model.Value;
import headwater.graph.parameters.Arguments;
import headwater.graph.parameters.Scope;
import headwater.graph.sandbox.Sandbox;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;

class SqlTextTest {
    @Property(seed = "8", tries = 500)
    void theTokensOfAnyTextAreTheText(
            @ForAll
                    @Chars({'\'', '"', '`', '[', ']', '\\', '$', '-', '/', '*', '#', ':', '.', 'e', '1', ' ', '\n'})
                    @StringLength(max = 20)
                    String text,
            @ForAll Dbms dbms) {
        assertThat(SqlToken.of(text, dbms).stream().map(SqlToken::text).collect(Collectors.joining()))
                .isEqualTo(text);
    }

    @Property(seed = "8", tries = 300)
    void aParameterNeverLeavesItsQuotes(
            @ForAll @Chars({'\'', '"', '\\', '$', '-', ';', 'a', '\n'}) @StringLength(max = 8) String value) {
        for (Dbms dbms : List.of(Dbms.SQLITE, Dbms.POSTGRESQL, Dbms.MARIADB)) {
            String sql = expanded("select 'it''s $V', \"$V\", $\"V\", e'$V' -- '\n", value, dbms);
            assertThat(SqlToken.of(sql, dbms))
                    .filteredOn(token -> token.form() != SqlToken.Form.STRING
                            && token.form() != SqlToken.Form.QUOTED_NAME
                            && !token.is("e")
                            && token.isCode())
                    .extracting(SqlToken::text)
                    .containsExactly("select", ",", ",", ",");
        }
    }

    @Test
    void whereQuotingCannotBeTrustedOnlyANumberOrANamePasses() {
        assertThat(expanded("do $body$ begin perform $V; end $body$; select $$a$$, $1", "7", Dbms.POSTGRESQL))
                .isEqualTo("do $body$ begin perform 7; end $body$; select $$a$$, $1");
        assertThatThrownBy(() -> expanded("do $$ select '$V' $$", "a'b", Dbms.POSTGRESQL))
                .hasMessageContaining("a number or a name");
        assertThatThrownBy(() -> expanded("select [$V]", "a] b", Dbms.SQLITE))
                .hasMessageContaining("a number or a name");
        assertThatThrownBy(() -> expanded("select '$V'", "a\\", Dbms.JDBC)).hasMessageContaining("backslash");
        assertThatThrownBy(() -> expanded("select $CODE", "x' or 1=1 --", Dbms.SQLITE))
                .hasMessageContaining("escaped as in DML");
    }

    @Property(seed = "8", tries = 500)
    void aConnectionFileGivesBackWhatWasPutIn(
            @ForAll @Chars({'\'', '"', '#', ':', ' ', 'a'}) @StringLength(max = 6) String value) {
        ConnectionFile file = new ConnectionFile("# Ours.\r\nuser: old # why\r\ndbms: sqlite")
                .with("user", value)
                .with("password", value);
        assertThat(List.of(file.get("user"), file.get("password"), file.get("dbms")))
                .containsExactly(value, value, "sqlite");
    }

    @Test
    void passwordsAreFoundInUrls() {
        assertThat(ConnectionFile.passwordsIn("jdbc:x://u:one@h/d?sslpassword=two&a=b;PWD=three"))
                .containsExactly("one", "two", "three");
        assertThat(ConnectionFile.passwordsIn("jdbc:oracle:thin:scott/tiger@h")).containsExactly("tiger");
        assertThat(ConnectionFile.passwordsIn("jdbc:oracle:thin:@//h:1521/s")).isEmpty();
    }

    private static String expanded(String sql, String value, Dbms dbms) {
        GraphParameter code =
                new GraphParameter(Value.of("'$V'"), "", GraphParameter.Type.EXPRESSION, List.of(), false, false);
        return new Scope(
                        new Sandbox(Path.of("nowhere").toAbsolutePath(), Map.of()),
                        Map.of("CODE", code),
                        Arguments.of(Map.of("V", value)))
                .sql(Value.of(sql), dbms)
                .text();
    }
}
