package headwater.cli.versions;

import java.util.Locale;

/** What {@code gde repo} can do, with how many operands and which options each takes. */
enum RepoAction {
    CHECKIN("[PATH]... -m TEXT", 0, Integer.MAX_VALUE),
    CHECKOUT("URL DIR [--version REVISION]", 2, 2),
    STATUS("[PATH]...", 0, Integer.MAX_VALUE),
    VERSIONS("[PATH]", 0, 1),
    LS("[PATH] [--version REVISION]", 0, 1),
    CAT("FILE [--version REVISION]", 1, 1),
    RESTORE("PATH... [--version REVISION] [--set-aside]", 1, Integer.MAX_VALUE),
    RM("PATH... [-m TEXT]", 1, Integer.MAX_VALUE),
    TAG("[NAME] [--version REVISION] [-m TEXT]", 0, 1),
    PUSH("[URL]", 0, 1),
    PULL("[URL]", 0, 1);

    final String operands;
    final int fewest;
    final int most;

    RepoAction(String operands, int fewest, int most) {
        this.operands = operands;
        this.fewest = fewest;
        this.most = most;
    }

    String word() {
        return name().toLowerCase(Locale.ROOT);
    }
}
