package headwater.app.database;

import headwater.app.document.EmbeddedDocument;
import headwater.app.document.TextDocument;
import headwater.dml.syntax.Lexeme;
import headwater.graph.component.Kind;
import headwater.graph.database.Dbms;
import headwater.graph.database.SqlToken;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** Splits SQL into words for the editor's colours. */
public final class SqlWords {
    private static final Set<String> KEYWORDS = Set.of("""
            add all alter analyze and any as asc begin between by call cascade case cast check column commit conflict \
            constraint create cross declare default delete desc distinct do drop duplicate each else end escape except \
            exists false fetch for foreign from full function grant group having if ilike in index inner insert \
            intersect into is join key left like limit materialized merge not nothing null offset on or order outer over \
            partition primary procedure recursive references rename replace return returning returns revoke right \
            rollback row schema select sequence set table temporary then trigger true truncate union unique update using \
            vacuum values view when where window with""".split(" ", -1));
    private static final Set<String> TYPES = Set.of("""
            bigint binary blob boolean bytea char clob date datetime decimal double float int integer interval json \
            jsonb numeric precision real serial smallint text time timestamp timestamptz tinyint uuid varbinary \
            varchar""".split(" ", -1));

    private SqlWords() {}

    public static boolean suits(TextDocument document) {
        return document instanceof EmbeddedDocument embedded
                ? embedded.user()
                        .shape(embedded.setting().component())
                        .parameter(embedded.setting().name())
                        .filter(slot -> slot.declared().kind() instanceof Kind.Sql)
                        .isPresent()
                : document.file().name().endsWith(".sql");
    }

    /** The editor does not know the database. SQLite's syntax reads nearly all of the others' alike. */
    public static List<Lexeme> split(String text) {
        List<SqlToken> tokens = SqlToken.of(text, Dbms.SQLITE);
        List<Lexeme> words = new ArrayList<>();
        int offset = 0;
        boolean inParameter = false;
        for (int index = 0; index < tokens.size(); index++) {
            SqlToken token = tokens.get(index);
            boolean isCalled =
                    index + 1 < tokens.size() && tokens.get(index + 1).is("(");
            boolean isWord = token.form() == SqlToken.Form.WORD;
            boolean isParameter = token.is("$") || (inParameter && (isWord || token.is("{") || token.is("}")));
            inParameter = isParameter && !token.is("}");
            if (token.form() != SqlToken.Form.BLANK) {
                words.add(new Lexeme(
                        isParameter ? Lexeme.Kind.PARAMETER : kindOf(token, isCalled),
                        offset,
                        token.text().length()));
            }
            offset += token.text().length();
        }
        return words;
    }

    private static Lexeme.Kind kindOf(SqlToken token, boolean isCalled) {
        String word = token.text().toLowerCase(Locale.ROOT);
        return switch (token.form()) {
            case COMMENT -> Lexeme.Kind.COMMENT;
            case NUMBER -> Lexeme.Kind.NUMBER;
            case STRING, UNCLOSED -> Lexeme.Kind.STRING;
            case FIELD -> Lexeme.Kind.PARAMETER;
            case QUOTED_NAME -> Lexeme.Kind.NAME;
            case BLANK, SYMBOL -> Lexeme.Kind.PUNCTUATION;
            case WORD ->
                KEYWORDS.contains(word)
                        ? Lexeme.Kind.KEYWORD
                        : TYPES.contains(word) ? Lexeme.Kind.TYPE : isCalled ? Lexeme.Kind.FUNCTION : Lexeme.Kind.NAME;
        };
    }
}
