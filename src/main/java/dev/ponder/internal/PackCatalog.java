package dev.ponder.internal;

import dev.ponder.decision.RuleSetRef;
import dev.ponder.error.BadInputException;
import dev.ponder.error.RuleFailureException;
import dev.ponder.internal.drl.PackFileReader;
import dev.ponder.internal.drl.ParsedFile;
import dev.ponder.internal.drl.RuleFolder;
import dev.ponder.internal.drools.RuleCache;
import dev.ponder.internal.model.PackFile;
import dev.ponder.internal.model.PackSpec;
import dev.ponder.internal.model.RuleFile;
import dev.ponder.internal.pack.Pack;
import dev.ponder.internal.packs.Packs;
import dev.ponder.internal.packs.own.OwnPack;
import dev.ponder.internal.text.Spelling;
import dev.ponder.internal.text.Words;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The packs that some rules folders make up: the shipped ones, and one for each subfolder with a new name. */
public final class PackCatalog {
    private final List<RuleFolder> folders;
    private final ClassLoader classes;
    private final RuleCache cache;
    private final Map<String, LoadedPack> packs = new LinkedHashMap<>();
    private @Nullable List<PackCatalog> others;

    /** The packs that {@link #only} has left out. */
    private final Set<String> hidden = new HashSet<>();

    /** The shipped folder comes first. Nothing is compiled yet, and only the users' files are parsed. */
    public PackCatalog(List<RuleFolder> folders, ClassLoader classes, RuleCache cache) {
        this.classes = classes;
        folders.forEach(PackCatalog::requireInSubfolders);
        this.cache = cache;
        this.folders = List.copyOf(folders);
        List<PackSpec> shipped = Packs.SHIPPED.stream().map(Pack::spec).toList();
        Map<String, RuleFile> settings = new TreeMap<>();
        folders.forEach(folder -> folder.settings().forEach(file -> settings.put(file.folder(), file)));
        List<RuleFolder> users = this.folders.subList(1, folders.size());
        Set<String> taken =
                shipped.stream().flatMap(pack -> pack.folders().stream()).collect(Collectors.toSet());
        Set<String> own = new TreeSet<>();
        folders.forEach(folder -> folder.files().forEach(file -> own.add(file.folder())));
        own.removeAll(OwnPack.SHARED_FOLDERS);
        own.removeIf(name -> taken.contains(name)
                && !OwnPack.isWhole(filesIn(users, name), settings.containsKey(name), shipped, name));
        settings.values().stream()
                .filter(file -> !own.contains(file.folder()))
                .findFirst()
                .ifPresent(file -> {
                    throw new RuleFailureException(
                            file.path()
                                    + ": this is in no pack of your own; expected it beside that pack's .drl files, in a subfolder with a new name");
                });
        // A whole pack hides a shipped one of its name, so that a release can add packs. Neither sees the other's
        // files.
        Set<String> hiding = own.stream().filter(taken::contains).collect(Collectors.toSet());
        List<RuleFolder> forShipped = new ArrayList<>(folders.subList(0, 1));
        users.forEach(folder -> forShipped.add(folder.without(hiding)));
        Packs.SHIPPED.stream().filter(pack -> !own.contains(pack.spec().name())).forEach(pack -> add(pack, forShipped));
        List<RuleFolder> forOwn = new ArrayList<>(folders);
        forOwn.set(0, folders.get(0).without(hiding));
        for (String name : own) {
            PackFile file = Optional.ofNullable(settings.get(name))
                    .map(PackFileReader::read)
                    .orElse(PackFile.NONE);
            add(OwnPack.of(name, filesIn(forOwn, name), file, shipped), forOwn);
        }
    }

    private static List<ParsedFile> filesIn(List<RuleFolder> folders, String subfolder) {
        return folders.stream()
                .flatMap(folder -> folder.parsed(subfolder::equals).stream())
                .toList();
    }

    private void add(Pack<?, ?> pack, List<RuleFolder> its) {
        packs.put(pack.spec().name(), new LoadedPack(pack, its, classes, cache));
    }

    /** Refuses a file that no pack would load, so that a misplaced rule is never silently left out. */
    public static void requireInSubfolders(RuleFolder folder) {
        for (RuleFile file : folder.files()) {
            if (file.folder().isEmpty()) {
                throw new RuleFailureException(
                        file.path() + ": this file is in no pack; expected it in a subfolder of " + "the rules folder: "
                                + String.join(", ", Packs.shippedNames()) + ", or one with a new pack's name");
            }
        }
    }

    public ClassLoader classes() {
        return classes;
    }

    public List<RuleFolder> folders() {
        return folders;
    }

    /** Returns the same with one more folder laid over it. */
    public PackCatalog with(RuleFolder folder) {
        return new PackCatalog(
                Stream.concat(folders.stream(), Stream.of(folder)).toList(), classes, cache);
    }

    /** Returns the shipped rules under other folders and classes. Packs that stay the same stay compiled. */
    public PackCatalog withInstead(List<RuleFolder> theirs, ClassLoader otherClasses) {
        PackCatalog next = new PackCatalog(
                Stream.concat(folders.stream().limit(1), theirs.stream()).toList(), otherClasses, cache);
        next.packs().stream().filter(pack -> has(pack.name())).forEach(pack -> pack.borrowFrom(pack(pack.name())));
        return next;
    }

    /** Returns one with just some of the packs, each of which must be there. With no names it has them all. */
    public PackCatalog only(List<String> names) {
        PackCatalog some = new PackCatalog(folders, classes, cache);
        some.packs.putAll(packs);
        names.stream().filter(name -> !has(name)).forEach(name -> {
            throw new BadInputException("there is no pack " + Words.quote(name) + " to serve, but only "
                    + Words.and(packs.keySet()) + "; expected --rules with a folder that has it");
        });
        packs.keySet().stream()
                .filter(name -> !names.isEmpty() && !names.contains(name))
                .forEach(some.hidden::add);
        some.packs.keySet().removeAll(some.hidden);
        return some;
    }

    public boolean hides(String pack) {
        return hidden.contains(pack);
    }

    /** Returns the shipped packs, and then the others by name. */
    public List<LoadedPack> packs() {
        return List.copyOf(packs.values());
    }

    /** Returns the packs that the users' folders have rules or cases for, or all if there are none. */
    public List<LoadedPack> touched() {
        List<String> named = folders.stream()
                .skip(1)
                .flatMap(folder -> Stream.concat(folder.files().stream(), folder.cases().stream()))
                .map(RuleFile::folder)
                .toList();
        List<LoadedPack> touched = packs().stream()
                .filter(pack -> pack.pack().spec().folders().stream().anyMatch(named::contains))
                .toList();
        return touched.isEmpty() ? packs() : touched;
    }

    /**
     * Returns the rules with some hash: these, or our own alone, or either of those as some release shipped ours. Of several, it takes one that
     * counts the same files as custom, as a copy of ours does only while they are current.
     */
    public Optional<PackCatalog> withRules(String pack, RuleSetRef wanted) {
        Predicate<PackCatalog> sameText =
                each -> each.has(pack) && each.pack(pack).source().ref().hash().equals(wanted.hash());
        Predicate<PackCatalog> same =
                sameText.and(each -> each.pack(pack).source().ref().custom().equals(wanted.custom()));
        return same.test(this)
                ? Optional.of(this)
                : others().stream()
                        .filter(same)
                        .findFirst()
                        .or(() -> Stream.concat(Stream.of(this), others().stream())
                                .filter(sameText)
                                .findFirst());
    }

    private synchronized List<PackCatalog> others() {
        if (others == null) {
            others = Stream.concat(
                            folders.stream().limit(1),
                            RuleFolder.released().stream()
                                    .filter(ours ->
                                            !ours.files().equals(folders.get(0).files())))
                    .flatMap(ours -> Stream.of(
                            List.of(ours),
                            Stream.concat(Stream.of(ours), folders.stream().skip(1))
                                    .toList()))
                    .distinct()
                    .filter(each -> !each.equals(folders))
                    .map(each -> new PackCatalog(each, classes, cache))
                    .toList();
        }
        return others;
    }

    public boolean has(String name) {
        return packs.containsKey(name);
    }

    public LoadedPack pack(String name) {
        LoadedPack pack = packs.get(name);
        if (pack == null) {
            throw new BadInputException("there is no pack " + Words.quote(name) + "; "
                    + Spelling.hint(name, packs.keySet())
                    + (folders.size() == 1
                                    && Spelling.nearest(name, packs.keySet()).isEmpty()
                            ? ", or --rules with a folder that has it"
                            : ""));
        }
        return pack;
    }
}
