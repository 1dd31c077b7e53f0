// Merging, comparing and resolving whole files of any of Tenon's kinds. Git hands its drivers files with
// made-up names, so the kind is told from the content.
#pragma once

#include "base/log.hpp"
#include "document/json/json.hpp"
#include "document/merge/changes.hpp"
#include "document/merge/merge.hpp"
#include "document/merge/resolution.hpp"
#include "project/repository.hpp"

namespace tenon {

struct FileText {
    std::string text;            ///< Empty for a file that did not exist.
    std::filesystem::path name;  ///< For messages.
};

/// A file that is empty has no keys.
[[nodiscard]] Result<ParsedJson> parse_version(FileText file);

/// Any of Tenon's files can be seen as a document: one that holds settings has no entities.
[[nodiscard]] Result<Document> read_as_document(const std::filesystem::path& file);

/// If the result is the base of a further merge, what conflicts must stay as it was. Showing one side there
/// would let the other win unasked.
enum class OnConflict : std::uint8_t { record, keep_base };

/// The canonical text of the merge.
[[nodiscard]] Result<Merged<std::string>> merge_texts(Three<FileText> texts,
                                                      OnConflict policy = OnConflict::record);

[[nodiscard]] Result<std::vector<Change>> compare_texts(FileText before, FileText after);

[[nodiscard]] Result<std::vector<Conflict>> conflicts_in_file(const std::filesystem::path& file);

/// Resolves the conflicts with those keys, all or none.
[[nodiscard]] Result<> resolve_in_file(const std::filesystem::path& file, std::span<const std::string> keys,
                                       Resolution resolution);

/// Those at or below `scope` that git merged by lines, and left with conflict markers.
[[nodiscard]] Result<std::vector<std::filesystem::path>>
files_with_markers(const Repository& repository, const std::filesystem::path& scope);

/// Merges such a file again, from the three versions in git's index. What it held is first copied into the
/// clone's .git folder, as somebody may have begun to mend it.
[[nodiscard]] Result<std::vector<Conflict>> remerge(const Repository& repository,
                                                    const std::filesystem::path& file, Log& log);

}  // namespace tenon
