package headwater.project.versions;

import static java.util.Objects.requireNonNull;

import headwater.graph.component.Catalog;
import headwater.graph.sandbox.Sandbox;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.eclipse.jgit.api.Git;
import org.eclipse.jgit.api.errors.GitAPIException;
import org.eclipse.jgit.api.errors.InvalidRemoteException;
import org.eclipse.jgit.api.errors.JGitInternalException;
import org.eclipse.jgit.errors.ConfigInvalidException;
import org.eclipse.jgit.lib.BranchConfig;
import org.eclipse.jgit.lib.Constants;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.lib.Ref;
import org.eclipse.jgit.lib.Repository;
import org.eclipse.jgit.lib.StoredConfig;
import org.eclipse.jgit.lib.SubmoduleConfig;
import org.eclipse.jgit.revwalk.RevCommit;
import org.eclipse.jgit.revwalk.RevWalk;
import org.eclipse.jgit.transport.PushResult;
import org.eclipse.jgit.transport.RefSpec;
import org.eclipse.jgit.transport.RemoteRefUpdate;
import org.eclipse.jgit.transport.TagOpt;
import org.eclipse.jgit.util.SystemReader;
import org.jspecify.annotations.Nullable;

/** Exchanges versions with another repository. No message names a password. */
public final class Remote {
    private static final int PATIENCE_SECONDS = 120;

    private final WorkTree tree;
    private final Archive archive;
    private final Repository repository;
    private final StoredConfig settings;
    private final SystemSsh ssh;

    Remote(WorkTree tree, Archive archive, boolean mayPrompt) {
        this.tree = tree;
        this.archive = archive;
        repository = tree.repository;
        settings = repository.getConfig();
        ssh = new SystemSsh(tree.sandbox.environment(), settings.getString("core", null, "sshCommand"), mayPrompt);
    }

    /**
     * Makes a new folder a copy of a repository.
     *
     * @param revision a branch, or a tag or version from which a new branch starts; null for the repository's main one
     */
    public static void checkOut(
            String url, Path folder, @Nullable String revision, Map<String, String> environment, boolean mayPrompt)
            throws IOException {
        String[] present = folder.toFile().list();
        if (Files.exists(folder) && (present == null || present.length > 0)) {
            throw new Declined(folder + " is not an empty folder");
        }
        FileClock.install();
        discreetly(url, () -> {
            String configured = SystemReader.getInstance().getUserConfig().getString("core", null, "sshCommand");
            SystemSsh ssh = new SystemSsh(environment, configured, mayPrompt);
            Set<String> offered = new TreeSet<>(Git.lsRemoteRepository()
                    .setRemote(url)
                    .setTimeout(PATIENCE_SECONDS)
                    .setTransportConfigCallback(ssh::configure)
                    .callAsMap()
                    .keySet());
            // A repository's main branch may never have been pushed.
            String branch = Stream.concat(
                            Stream.of(Constants.R_HEADS + revision, Constants.HEAD)
                                    .filter(offered::contains),
                            offered.stream().filter(name -> name.startsWith(Constants.R_HEADS)))
                    .findFirst()
                    .orElseThrow(() -> new Declined("nothing has been pushed to that repository yet"));
            try (Git git = Git.cloneRepository()
                    .setURI(url)
                    .setBranch(branch)
                    .setDirectory(folder.toFile())
                    .setTimeout(PATIENCE_SECONDS)
                    .setTransportConfigCallback(ssh::configure)
                    .call()) {
                if (revision != null && !branch.equals(Constants.R_HEADS + revision)) {
                    branchFrom(git, revision, new Sandbox(folder, environment));
                }
                return folder;
            }
        });
    }

    /** Whether there is a repository to push to and pull from without naming one. */
    public boolean isKnown() throws IOException {
        return settings.getString("remote", name(), "url") != null;
    }

    /** Sends this branch and its tags, and says what happened. The first URL that works is remembered. */
    public String push(@Nullable String url) throws IOException {
        RevCommit head = archive.commit(Constants.HEAD);
        return exchange(url, () -> {
            List<RefSpec> refs = new ArrayList<>(List.of(new RefSpec(repository.getFullBranch() + ":" + farBranch())));
            try (RevWalk walk = new RevWalk(repository)) {
                for (Map.Entry<String, ObjectId> tag : archive.tags().entrySet()) {
                    if (walk.parseAny(tag.getValue()) instanceof RevCommit commit
                            && walk.isMergedInto(commit, walk.parseCommit(head))) {
                        refs.add(new RefSpec(Constants.R_TAGS + tag.getKey()));
                    }
                }
            }
            // The tags wait for the branch, so that a refused push sends nothing.
            List<String> sent = new ArrayList<>(send(refs.subList(0, 1)));
            sent.addAll(refs.size() == 1 ? List.of() : send(refs.subList(1, refs.size())));
            return sent.isEmpty() ? "Nothing to push." : "Pushed " + Declined.listed(sent) + ".";
        });
    }

    /** Fetches this branch and merges it in, wholly or not at all, and says what happened. */
    public String pull(@Nullable String url, Catalog catalog) throws IOException {
        return exchange(url, () -> {
            Ref theirs = Git.wrap(repository)
                    .fetch()
                    .setRemote(name())
                    .setTagOpt(TagOpt.AUTO_FOLLOW)
                    .setRecurseSubmodules(SubmoduleConfig.FetchRecurseSubmodulesMode.NO)
                    .setTimeout(PATIENCE_SECONDS)
                    .setTransportConfigCallback(ssh::configure)
                    .call()
                    .getAdvertisedRef(farBranch());
            if (theirs == null) {
                throw new Declined("the other repository has no branch " + Repository.shortenRefName(farBranch()));
            }
            return new Pull(tree, archive, catalog).take(repository.parseCommit(theirs.getObjectId()));
        });
    }

    private List<String> send(List<RefSpec> refs) throws IOException, GitAPIException {
        List<String> sent = new ArrayList<>();
        for (PushResult result : Git.wrap(repository)
                .push()
                .setRemote(name())
                .setRefSpecs(refs)
                .setTimeout(PATIENCE_SECONDS)
                .setTransportConfigCallback(ssh::configure)
                .call()) {
            for (RemoteRefUpdate update : result.getRemoteUpdates()) {
                String name = Repository.shortenRefName(update.getRemoteName());
                switch (update.getStatus()) {
                    case OK -> sent.add(name);
                    case UP_TO_DATE -> {}
                    case REJECTED_NONFASTFORWARD ->
                        throw update.getRemoteName().startsWith(Constants.R_TAGS)
                                ? new IOException(
                                        "the branch is pushed, but the other repository has another tag named " + name)
                                : new Declined("the other repository has versions that this one lacks; pull first");
                    default ->
                        throw new IOException("the other repository refused " + name + ": "
                                + Objects.toString(update.getMessage(), "no reason given") + " "
                                + result.getMessages().strip());
                }
            }
        }
        return sent;
    }

    private String exchange(@Nullable String given, Versions.Work<String> work) throws IOException {
        Versions.requireSettled(repository);
        String known = settings.getString("remote", name(), "url");
        if (known == null && given == null) {
            throw new Declined("there is no other repository yet; give its URL once");
        }
        if (known != null && given != null && !known.equals(given)) {
            throw new Declined(
                    "the sandbox already shares with another repository; leave the URL out, or change it with git remote set-url");
        }
        if (known == null) {
            settings.setString("remote", name(), "url", given);
            settings.setString("remote", name(), "fetch", "+refs/heads/*:refs/remotes/" + name() + "/*");
            settings.setString("branch", repository.getBranch(), "merge", farBranch());
            settings.setString("branch", repository.getBranch(), "remote", name());
        }
        String outcome = discreetly(requireNonNull(known == null ? given : known), work);
        if (known == null) {
            settings.save();
        }
        return outcome;
    }

    private String name() throws IOException {
        return Objects.requireNonNullElse(
                new BranchConfig(settings, repository.getBranch()).getRemote(), Constants.DEFAULT_REMOTE_NAME);
    }

    private String farBranch() throws IOException {
        return Objects.requireNonNullElse(
                new BranchConfig(settings, repository.getBranch()).getMerge(), repository.getFullBranch());
    }

    private static void branchFrom(Git git, String revision, Sandbox sandbox) throws IOException, GitAPIException {
        RevCommit start;
        try {
            start = new Archive(new WorkTree(git.getRepository(), sandbox)).commit(revision);
        } catch (Declined unknown) {
            throw new IOException("the latest version is checked out, because " + unknown.getMessage(), unknown);
        }
        git.checkout()
                .setCreateBranch(true)
                .setName("from-" + Repository.normalizeBranchName(revision))
                .setStartPoint(start)
                .call();
    }

    /** The cause is dropped too, since its message may be shown. */
    private static <T> T discreetly(String url, Versions.Work<T> work) throws IOException {
        try {
            return work.call();
        } catch (Declined own) {
            throw own;
        } catch (IOException
                | GitAPIException
                | ConfigInvalidException
                | JGitInternalException
                | IllegalArgumentException failure) {
            boolean isMissing = failure instanceof InvalidRemoteException && failure.getCause() != null;
            throw new IOException(withoutPasswords(
                    String.valueOf((isMissing ? requireNonNull(failure.getCause()) : failure).getMessage())
                            .strip(),
                    url));
        }
    }

    /** A user's name goes too, because it may be a token. A malformed URL is shown in ways that no pattern foresees. */
    private static String withoutPasswords(String message, String url) {
        int start = url.contains("://") ? url.indexOf("://") + "://".length() : 0;
        String credentials = url.substring(start, Math.max(start, url.lastIndexOf('@') + 1));
        return message.replace(credentials, "").replaceAll("://\\S*@", "://");
    }
}
