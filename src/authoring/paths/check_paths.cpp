#include "authoring/paths/check_paths.hpp"

#include "document/json/json.hpp"

#include <tenon/text.hpp>

namespace tenon {
namespace {

/// With a guess at what was meant. The file may also be there under a spelling that `require` refuses.
std::string missing_message(const AssetIndex& index, const std::string& path) {
    const Result<const AssetEntry*> found = index.find({.path = path});
    return found ? concat("the path ", quote(path), " should be ", quote((*found)->path))
                 : found.error().message;
}

}  // namespace

void check_paths_in_code(const Project& project, const AssetIndex& index, const std::filesystem::path& scope,
                         Log& log) {
    for (const std::filesystem::path& file : code_files(project, index)) {
        // A package outside the project serves other projects too, whose assets it may name.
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
        // With no folder in it, such text may well be the name of a model's node or clip.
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
                {.message = concat(to_json_line(entry.written),
                                   " is always to be exported, but is no file or folder of the project's")},
                entry.key));
        }
    }
}

}  // namespace tenon
