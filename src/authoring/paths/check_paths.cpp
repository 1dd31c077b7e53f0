#include "authoring/paths/check_paths.hpp"

#include "document/json/json.hpp"

#include <tenon/text.hpp>

namespace tenon {
namespace {

/// The message suggests the intended path. The file may also exist under a spelling that `require` rejects.
std::string missing_message(const AssetIndex& index, const std::string& path) {
    const Result<const AssetEntry*> found = index.find({.path = path});
    return found ? concat("the path ", quote(path), " should be ", quote((*found)->path))
                 : found.error().message;
}

}  // namespace

void check_paths_in_code(const Project& project, const AssetIndex& index, const std::filesystem::path& scope,
                         Log& log) {
    for (const std::filesystem::path& file : code_files(project, index)) {
        // A package outside the project is also used by other projects, and may name their assets.
        if (!lies_within(file, scope) || is_tool_script(index.relative(file).value_or(""))) {
            continue;
        }
        for (const PathInCode& path : paths_in_code(file, index)) {
            if (path.assets(index).empty()) {
                log.report({.severity = Severity::warning,
                            .message = missing_message(index, path.path()),
                            .file = file,
                            .line = path.literal.line});
            }
        }
    }
}

void check_paths_in_attributes(const Document& document, const AssetIndex& index, Log& log) {
    Findings findings{document};
    visit_attribute_texts(document, findings, [&](std::string_view text, const Place& place) {
        // Text without a folder is likely to be the name of a model's node or clip.
        if (text.contains('/') && looks_like_asset_path(index, text) && asset_at(index, text) == nullptr) {
            findings.add(Severity::warning, place,
                         concat(place.label(), ": ", missing_message(index, std::string{text})));
        }
    });
    for (const Diagnostic& finding : findings.finish()) {
        log.report(finding);
    }
}

void check_always_included(const Project& project, const AssetIndex& index, Log& log) {
    for (const IncludedPath& entry : always_included(project, index)) {
        if (entry.assets.empty()) {
            log.report(project.located(
                {.message =
                     concat(to_json_line(entry.written),
                            " is listed in Always Include, but is not a file or folder in the project")},
                entry.key));
        }
    }
}

}  // namespace tenon
