#include "authoring/teamwork/asset_merge.hpp"

#include "assets/asset_index.hpp"
#include "authoring/files/new_assets.hpp"
#include "authoring/files/rewrite.hpp"
#include "authoring/teamwork/branch_names.hpp"
#include "base/file_batch.hpp"

#include <tenon/text.hpp>

namespace tenon {
namespace {

namespace fs = std::filesystem;

/// Returns git's names for the three versions of an unmerged file.
Three<std::string> index_stages(const Repository& repository, const fs::path& file) {
    const std::string path = file.lexically_relative(repository.root());
    return {":1:" + path, ":2:" + path, ":3:" + path};
}

std::string describe_replacement(const Replacement& replacement, const SideSources& sources) {
    const std::string_view editor = name_of(other(replacement.staying));
    return concat(sources.label(Side::ours), " and ", sources.label(Side::theirs),
                  " are different assets, so nothing was merged. `tenon resolve --both` keeps ",
                  name_of(replacement.staying), " here, and puts what ", editor, " did in ",
                  replacement.moved_to ? display_path(*replacement.moved_to) : "a file of its own");
}

/// Does a line-based three-way merge with `git merge-file`, which needs its inputs as files.
Result<std::string> merge_contents(const Repository& repository, const Three<std::string>& contents) {
    if (contents.ours == contents.base || contents.ours == contents.theirs) {
        return contents.theirs;
    }
    return repository.line({"rev-parse", "--absolute-git-dir"}).and_then([&](const fs::path& git_folder) {
        const fs::path folder = git_folder / "tenon-merge";
        FileBatch inputs;
        inputs.write(folder / "base", contents.base);
        inputs.write(folder / "ours", contents.ours);
        inputs.write(folder / "theirs", contents.theirs);
        Result<std::string> merged = inputs.commit().and_then([&] {
            return repository.run(
                {"merge-file", "--stdout", folder / "ours", folder / "base", folder / "theirs"});
        });
        std::error_code ignored;
        fs::remove_all(folder, ignored);
        return merged;
    });
}

/// Returns the content of the moved asset with the other side's edits merged into it.
Result<std::string> with_edits_followed(const Repository& repository, const AssetConflict& conflict,
                                        const fs::path& moved, const Three<std::string>& contents) {
    const Side editor = other(conflict.replacement.staying);
    const std::vector<fs::path> unmerged = repository.unmerged_files(moved).value_or(std::vector<fs::path>{});
    const Result<std::string> merged = read_file(moved).and_then([&](const std::string& present) {
        return merge_contents(repository, {contents.base, present, contents[editor]});
    });
    if (merged && unmerged.empty()) {
        return merged;
    }
    return fail(concat("the edits of ", name_of(editor), " belong in ", display_path(moved),
                       ", and cannot be combined with what is there. `git cat-file --filters ",
                       shell_word(index_stages(repository, conflict.file)[editor]),
                       "` prints their version; combine the two by hand, then `git add` both files"),
                conflict.file);
}

}  // namespace

Result<> merge_asset(const Repository& repository, const fs::path& file, const Three<fs::path>& versions,
                     const std::string& marker_size) {
    const Three<std::string> blobs = versions.map([&](const fs::path& version) {
        return repository.line({"hash-object", "--no-filters", "--", full_path(version)}).value_or("");
    });
    if (const std::optional<Replacement> replacement = find_replacement(repository, file, blobs)) {
        return read_file(versions[replacement->staying])
            .and_then([&](const std::string& content) { return write_file(versions.ours, content); })
            .and_then([&]() -> Result<> {
                return fail(
                    describe_replacement(*replacement, branches_being_merged(repository, blobs.theirs)),
                    file);
            });
    }
    const Result<std::string> merged = repository.run(
        {"merge-file", "--marker-size=" + marker_size, "-L", "ours", "-L", "base", "-L", "theirs", "--",
         full_path(versions.ours), full_path(versions.base), full_path(versions.theirs)});
    return merged ? Result<>{}
                  : fail("both sides changed the file, and git cannot combine the changes", file);
}

std::vector<AssetConflict> asset_conflicts(const Repository& repository, const fs::path& scope) {
    std::vector<AssetConflict> conflicts;
    for (const fs::path& file : repository.unmerged_files(scope).value_or(std::vector<fs::path>{})) {
        if (is_tenon_file(file) ||
            (category_of(file) == AssetCategory::any && !stamp_of(meta_file_of(file)))) {
            continue;
        }
        const Three<std::string> blobs = index_stages(repository, file).map([&](const std::string& stage) {
            return repository.line({"rev-parse", "--verify", "--quiet", stage}).value_or("");
        });
        if (blobs.ours.empty() || blobs.theirs.empty()) {
            continue;
        }
        if (const std::optional<Replacement> replacement = find_replacement(repository, file, blobs)) {
            conflicts.push_back({.file = file,
                                 .replacement = *replacement,
                                 .about = describe_replacement(
                                     *replacement, branches_being_merged(repository, blobs.theirs))});
        }
    }
    return conflicts;
}

Result<SeparatedFile> keep_both_assets(const Repository& repository, const AssetConflict& conflict) {
    const auto& [staying, moved_to] = conflict.replacement;
    // --filters applies Git LFS and line ending conversion, as a checkout would.
    const Three<Result<std::string>> versions =
        index_stages(repository, conflict.file).map([&](const std::string& stage) {
            return repository.run({"cat-file", "--filters", stage});
        });
    if (!versions.ours || !versions.theirs) {
        return std::unexpected{versions.ours ? versions.theirs.error() : versions.ours.error()};
    }
    const Three<std::string> contents =
        versions.map([](const Result<std::string>& each) { return each.value_or(""); });
    SeparatedFile separated{.file = conflict.file,
                            .other_file = moved_to.value_or(unused_path(conflict.file, false))};
    const Result<std::string> leaving =
        moved_to ? with_edits_followed(repository, conflict, *moved_to, contents) : contents[other(staying)];
    if (!leaving) {
        return std::unexpected{leaving.error()};
    }
    FileBatch batch;
    batch.write(separated.other_file, *leaving);
    // Tenon's driver has already put the new asset in the file, and the user may have edited it since. Any
    // other driver leaves our version there.
    if (const std::string present = read_file(conflict.file).value_or("");
        present == contents[other(staying)] || present.contains("<<<<<<< ") || present.empty()) {
        batch.write(conflict.file, contents[staying]);
    }
    return batch.commit()
        .and_then([&] { return repository.run({"add", "--", separated.file, separated.other_file}); })
        .transform([&](const std::string& /*output*/) { return separated; });
}

}  // namespace tenon
