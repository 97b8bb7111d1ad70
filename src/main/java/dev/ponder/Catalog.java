package dev.ponder;

import dev.ponder.coins.CoinAdvice;
import dev.ponder.coins.CoinPack;
import dev.ponder.coins.CoinQuestion;
import dev.ponder.deduction.DeductionPack;
import dev.ponder.engine.Pack;
import dev.ponder.error.BadInputException;
import dev.ponder.error.RuleFailureException;
import dev.ponder.pouring.PouringPack;
import dev.ponder.pouring.PouringQuestion;
import dev.ponder.pouring.PouringReply;
import dev.ponder.rules.RuleCache;
import dev.ponder.rules.RuleFile;
import dev.ponder.rules.RuleFolder;
import dev.ponder.search.SearchPack;
import dev.ponder.text.Spelling;
import dev.ponder.text.Words;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Internal. The packs that some rules folders make up: the shipped ones, and one for each subfolder with a new name. */
public final class Catalog {
    private static final List<String> SHIPPED = List.of("coins", "pouring");
    private static final List<String> RESERVED = List.of("coins", "pouring", SearchPack.FOLDER, DeductionPack.FOLDER);

    private final List<RuleFolder> folders;
    private final RuleCache cache;
    private final Map<String, LoadedPack<?, ?>> packs = new LinkedHashMap<>();
    final LoadedPack<CoinQuestion, CoinAdvice> coins;
    final LoadedPack<PouringQuestion, PouringReply> pouring;

    /** The shipped folder comes first. Nothing is parsed or compiled yet. */
    Catalog(List<RuleFolder> folders, RuleCache cache) {
        this.cache = cache;
        this.folders = List.copyOf(folders);
        this.coins = add(new CoinPack());
        this.pouring = add(new PouringPack());
        folders.stream()
                .flatMap(folder -> folder.files().stream())
                .filter(file -> !RESERVED.contains(file.folder()))
                .collect(Collectors.groupingBy(RuleFile::folder, TreeMap::new, Collectors.toList()))
                .forEach((name, files) -> add(newPack(name, files)));
    }

    private <P, A> LoadedPack<P, A> add(Pack<P, A> pack) {
        LoadedPack<P, A> loaded = new LoadedPack<>(pack, folders, cache);
        packs.put(pack.name(), loaded);
        return loaded;
    }

    /** Refuses a file that no pack would load, so that a misplaced rule is never silently left out. */
    static void requireInSubfolders(RuleFolder folder) {
        for (RuleFile file : folder.files()) {
            if (file.folder().isEmpty()) {
                throw new RuleFailureException(file.path() + ": this file is in no pack; expected it in a subfolder of "
                        + "the rules folder: coins, pouring, or one with a new pack's name");
            }
        }
    }

    /** A pack searches if it inserts a start. One with no start and no answer may be a misspelling of a shipped one. */
    private static Pack<?, ?> newPack(String name, List<RuleFile> files) {
        if (anyMentions(files, "\\bnew\\s+(dev\\.ponder\\.search\\.)?Start\\b")
                && !anyMentions(files, "\\bdeclare\\s+Start\\b")) {
            return new SearchPack(name);
        }
        if (!anyMentions(files, "@answer\\b")) {
            Optional<String> meant = SHIPPED.stream()
                    .filter(pack -> anyMentions(files, "\\bdev\\.ponder\\." + pack + "\\b"))
                    .findFirst()
                    .or(() -> Spelling.nearest(name, SHIPPED)
                            .filter(near -> Math.abs(near.length() - name.length()) < 2)
                            .filter(near -> !anyMentions(files, "@given\\b")));
            if (meant.isPresent()) {
                throw new RuleFailureException(files.get(0).path() + ": there is no pack " + Words.quote(name)
                        + ", and this is not a new one, which would have an @answer type or a Start; expected the file"
                        + " in the subfolder " + meant.get() + " of the rules folder");
            }
        }
        return anyMentions(files, "\\bdev\\.ponder\\.search\\b") ? new SearchPack(name) : new DeductionPack(name);
    }

    private static boolean anyMentions(List<RuleFile> files, String regex) {
        return files.stream().anyMatch(file -> file.mentions(regex));
    }

    public List<RuleFolder> folders() {
        return folders;
    }

    /** Returns the same with one more folder laid over it. */
    public Catalog with(RuleFolder folder) {
        return new Catalog(Stream.concat(folders.stream(), Stream.of(folder)).toList(), cache);
    }

    /** Returns the shipped rules under other folders. */
    Catalog withInstead(List<RuleFolder> others) {
        others.forEach(Catalog::requireInSubfolders);
        Catalog next = new Catalog(
                Stream.concat(folders.stream().limit(1), others.stream()).toList(), cache);
        next.packs().stream().filter(pack -> has(pack.name())).forEach(pack -> pack.borrowFrom(pack(pack.name())));
        return next;
    }

    /** Returns the shipped packs, and then the others by name. */
    public List<LoadedPack<?, ?>> packs() {
        return List.copyOf(packs.values());
    }

    /** Returns the packs that the users' folders have rules or cases for, or all if there are none. */
    public List<LoadedPack<?, ?>> touched() {
        List<String> named = folders.stream()
                .skip(1)
                .flatMap(folder -> Stream.concat(folder.files().stream(), folder.cases().stream()))
                .map(RuleFile::folder)
                .toList();
        List<LoadedPack<?, ?>> touched = packs().stream()
                .filter(pack -> pack.folders().stream().anyMatch(named::contains))
                .toList();
        return touched.isEmpty() ? packs() : touched;
    }

    public boolean has(String name) {
        return packs.containsKey(name);
    }

    public LoadedPack<?, ?> pack(String name) {
        LoadedPack<?, ?> pack = packs.get(name);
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
