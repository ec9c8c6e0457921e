package headwater.spark.hadoop;

import java.io.IOException;
import java.nio.file.Path;
import java.nio.file.attribute.FileAttribute;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.GroupPrincipal;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFileAttributes;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.nio.file.attribute.UserPrincipal;
import java.util.Set;
import java.util.stream.Collectors;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.permission.FsPermission;
import org.jspecify.annotations.Nullable;

/** What Hadoop says of a file, so that an output keeps the permissions and group of the one that it replaces. */
record HadoopAttributes(FileStatus status) implements PosixFileAttributes {
    private record Principal(String getName) implements GroupPrincipal {}

    /** Those that a new file was given, or else the usual ones. Hadoop applies the cluster's umask. */
    static FsPermission permission(FileAttribute<?>[] given, String usual) {
        Set<PosixFilePermission> permissions = given.length == 0
                ? PosixFilePermissions.fromString(usual)
                : ((Set<?>) given[0].value())
                        .stream().map(PosixFilePermission.class::cast).collect(Collectors.toSet());
        return permission(permissions);
    }

    private static FsPermission permission(Set<PosixFilePermission> permissions) {
        return FsPermission.valueOf("-" + PosixFilePermissions.toString(permissions));
    }

    @Override
    public UserPrincipal owner() {
        return new Principal(status.getOwner());
    }

    @Override
    public GroupPrincipal group() {
        return new Principal(status.getGroup());
    }

    @Override
    public Set<PosixFilePermission> permissions() {
        FsPermission all = status.getPermission();
        return PosixFilePermissions.fromString(
                all.getUserAction().SYMBOL + all.getGroupAction().SYMBOL + all.getOtherAction().SYMBOL);
    }

    @Override
    public FileTime lastModifiedTime() {
        return FileTime.fromMillis(status.getModificationTime());
    }

    @Override
    public FileTime lastAccessTime() {
        return FileTime.fromMillis(status.getAccessTime());
    }

    @Override
    public FileTime creationTime() {
        return lastModifiedTime();
    }

    @Override
    public boolean isRegularFile() {
        return status.isFile();
    }

    @Override
    public boolean isDirectory() {
        return status.isDirectory();
    }

    @Override
    public boolean isSymbolicLink() {
        return false;
    }

    @Override
    public boolean isOther() {
        return false;
    }

    @Override
    public long size() {
        return status.getLen();
    }

    @Override
    public @Nullable Object fileKey() {
        return null;
    }

    record View(HadoopFiles files, Path path) implements PosixFileAttributeView {
        @Override
        public String name() {
            return "posix";
        }

        @Override
        public PosixFileAttributes readAttributes() throws IOException {
            return new HadoopAttributes(files.status(path));
        }

        @Override
        public UserPrincipal getOwner() throws IOException {
            return readAttributes().owner();
        }

        @Override
        public void setPermissions(Set<PosixFilePermission> permissions) throws IOException {
            files.perform(path, (system, file) -> system.setPermission(file, permission(permissions)));
        }

        @Override
        public void setGroup(GroupPrincipal group) throws IOException {
            files.perform(path, (system, file) -> system.setOwner(file, null, group.getName()));
        }

        @Override
        public void setOwner(UserPrincipal owner) throws IOException {
            files.perform(path, (system, file) -> system.setOwner(file, owner.getName(), null));
        }

        @Override
        public void setTimes(FileTime modified, FileTime accessed, FileTime created) throws IOException {
            files.perform(path, (system, file) -> system.setTimes(file, modified.toMillis(), -1));
        }
    }
}
