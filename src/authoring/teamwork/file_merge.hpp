// Merges, compares and resolves whole files in any of Tenon's formats. Git passes temporary files to its
// drivers, so the format is detected from the content instead of the name.
#pragma once

#include "base/log.hpp"
#include "document/json/json.hpp"
#include "document/merge/diff/changes.hpp"
#include "document/merge/resolution.hpp"
#include "document/merge/three_way/merge.hpp"
#include "project/repository.hpp"

namespace tenon {

struct FileText {
    std::string text;            ///< Empty for a file that did not exist.
    std::filesystem::path name;  ///< Used in messages.
};

/// Parses one version of a file. An empty file gives an empty object.
[[nodiscard]] Result<ParsedJson> parse_version(FileText file);

/// Reads any of Tenon's files as a document. A settings file gives a document with no entities.
[[nodiscard]] Result<Document> read_as_document(const std::filesystem::path& file);

/// What a merge does with a conflict. If the result is the base of another merge, a conflicting value must
/// keep its base value. Otherwise one side would win the next merge without a conflict.
enum class OnConflict : std::uint8_t { record, keep_base };

/// Returns the merged file in canonical formatting. `find_sources` is called only if there are conflicts.
[[nodiscard]] Result<Merged<std::string>> merge_texts(Three<FileText> texts,
                                                      OnConflict policy = OnConflict::record,
                                                      const std::function<SideSources()>& find_sources = {});

[[nodiscard]] Result<std::vector<Change>> compare_texts(FileText before, FileText after);

[[nodiscard]] Result<std::vector<Conflict>> conflicts_in_file(const std::filesystem::path& file);

/// Resolves the conflicts that have those keys. If one fails, the file is not changed.
[[nodiscard]] Result<> resolve_in_file(const std::filesystem::path& file, std::span<const std::string> keys,
                                       Resolution resolution);

/// Returns the files at or below `scope` that git merged by lines and left with conflict markers.
[[nodiscard]] Result<std::vector<std::filesystem::path>>
files_with_markers(const Repository& repository, const std::filesystem::path& scope);

/// Merges such a file again, from the three versions in git's index. The file is first copied into the .git
/// folder, in case the user has started to fix it.
[[nodiscard]] Result<std::vector<Conflict>> remerge(const Repository& repository,
                                                    const std::filesystem::path& file, Log& log);

}  // namespace tenon
