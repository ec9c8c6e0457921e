package headwater.project.importing;

import static org.assertj.core.api.Assertions.assertThat;

import headwater.project.importing.foreign.Passwords;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PasswordsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '~', quoteCharacter = '^', textBlock = """
            PGPASSWORD=s3cret psql                      ~ PGPASSWORD=${P} psql
            export DB_PASS='s3 $cret'                   ~ export DB_PASS="${P}"
            TOKEN='$ecret'                              ~ TOKEN="${P}"
            API_KEY="s3 cret"; go                       ~ API_KEY="${P}"; go
            : ${DB_PASSWORD:=s3cret}                    ~ : ${DB_PASSWORD:=${P}}
            load --user me --password s3cret -v         ~ load --user me --password ${P} -v
            plink -pw s3cret host                       ~ plink -pw ${P} host
            java -Ddb.password=s3cret Load              ~ java -Ddb.password=${P} Load
            URL='jdbc:x://h/d?user=me&password=s3&a=b'  ~ URL='jdbc:x://h/d?user=me&password='"${P}"'&a=b'
            wget ftp://me:s3@cret@host/file             ~ wget ftp://me:${P}@host/file
            sqlplus -s scott/tiger @run.sql             ~ sqlplus -s scott/${P} @run.sql
            load $USER/tiger@$DB                        ~ load $USER/${P}@$DB
            sqlldr control=a userid=scott/tiger         ~ sqlldr control=a userid=scott/${P}
            mysql -u me -ps3cret shop                   ~ mysql -u me -p${P} shop
            sshpass -p s3cret scp -p a b                ~ sshpass -p ${P} scp -p a b
            sqlcmd -U me -P 's3cret'                    ~ sqlcmd -U me -P "${P}"
            curl -s -u me:s3cret host                   ~ curl -s -u me:${P} host
            curl -H "Authorization: Bearer s3cret" host ~ curl -H "Authorization: Bearer ${P}" host
            .LOGON host/me,s3cret;                      ~ .LOGON host/me,${P};
            db2 connect to d user me using s3cret       ~ db2 connect to d user me using ${P}
            user me s3cret                              ~ user me ${P}
            """)
    void aPasswordBecomesAVariable(String written, String imported) {
        assertThat(Passwords.asVariables(written, found -> "P")).isEqualTo(imported);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "PGPASSWORD=$SECRET psql -p 5432",
                "DB_PASSWORD=\"$(cat file)\" PASSWORD_FILE=/etc/pw",
                "mysql -u me -p shop; mkdir -p out",
                "sqlplus /nolog @a/b.sql; sqlplus scott/$PW@db; sqlplus /@wallet",
                "scp out/a.dat me@host:/in; wget http://host:80/a/b@c",
                "load --password --verbose"
            })
    void otherTextIsLeftAlone(String text) {
        assertThat(Passwords.masked(text)).isEqualTo(text);
    }
}
