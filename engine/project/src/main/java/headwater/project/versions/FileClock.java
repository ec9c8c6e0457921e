package headwater.project.versions;

import java.util.concurrent.TimeUnit;
import org.eclipse.jgit.lib.Config;
import org.eclipse.jgit.lib.ConfigConstants;
import org.eclipse.jgit.storage.file.FileBasedConfig;
import org.eclipse.jgit.util.FS;
import org.eclipse.jgit.util.SystemReader;

/**
 * Tells JGit that file times are good to two seconds, which is safe on any disk. It would otherwise measure each disk,
 * which takes seconds and writes files in the sandbox and the user's home.
 */
final class FileClock extends SystemReader.Delegate {
    private static final long RESOLUTION_SECONDS = 2;

    private FileClock(SystemReader usual) {
        super(usual);
    }

    static synchronized void install() {
        if (!(getInstance() instanceof FileClock)) {
            setInstance(new FileClock(getInstance()));
        }
    }

    @Override
    public FileBasedConfig openUserConfig(Config parent, FS files) {
        FileBasedConfig user = super.openUserConfig(parent, files);
        // This layer has no settings of its own, and JGit keeps the one under it up to date.
        return new FileBasedConfig(user, user.getFile(), files) {
            @Override
            public boolean isOutdated() {
                return false;
            }

            @Override
            public long getTimeUnit(String section, String subsection, String name, long usual, TimeUnit unit) {
                return name.equals(ConfigConstants.CONFIG_KEY_TIMESTAMP_RESOLUTION)
                        ? unit.convert(RESOLUTION_SECONDS, TimeUnit.SECONDS)
                        : super.getTimeUnit(section, subsection, name, usual, unit);
            }
        };
    }
}
