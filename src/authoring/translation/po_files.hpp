// Keeps a project's .po files in step with its text, and says what they lack.
#pragma once

#include "authoring/translation/source_texts.hpp"

#include <tenon/po_file.hpp>

namespace tenon {

[[nodiscard]] std::vector<std::filesystem::path> po_files_in(const AssetLibrary& assets,
                                                             const std::filesystem::path& scope);

[[nodiscard]] Result<PoFile> read_po_file(const std::filesystem::path& file);

/// Returns a file with only a header. `language` is a code such as "de" or "pt_BR".
[[nodiscard]] Result<PoFile> new_po_file(std::string_view language);

/// Adds the new texts, and sorts the entries so that git merges them. The translations of texts that have
/// gone are kept as obsolete entries, and come back with their texts.
void update_po_file(PoFile& file, const SourceTexts& texts);

/// Returns the texts that have no translation that a game would use.
[[nodiscard]] std::vector<std::string> missing_translations(const PoFile& file, const SourceTexts& texts);

void check_translations(const Project& project, AssetLibrary& assets, const Schema& schema,
                        const std::filesystem::path& scope, Log& log);

}  // namespace tenon
