#include "authoring/files/usages.hpp"

#include "assets/import_settings.hpp"
#include "authoring/files/asset_files.hpp"
#include "authoring/files/outside_files.hpp"
#include "authoring/paths/text_paths.hpp"
#include "authoring/settings/system_values.hpp"
#include "document/codec.hpp"
#include "document/json/json.hpp"
#include "document/schema/findings.hpp"
#include "project/export_settings.hpp"

#include <tenon/text.hpp>

namespace tenon {
namespace {

namespace fs = std::filesystem;

bool refers_to(const AssetRef& reference, const AssetLibrary& assets, const fs::path& asset) {
    return reference &&
           lies_within(assets.locate(reference).value_or((assets.root() / reference.path).lexically_normal()),
                       asset);
}

template <class Visit>
void for_each_asset(const Value& value, const Place& place, Visit& visit) {
    if (is_reference(value)) {
        visit(decode_asset(value).value_or(AssetRef{}), place);
    } else if (value.has_references()) {
        for (std::size_t i = 0; i < value.items().size(); ++i) {
            for_each_asset(value.items()[i], place / i, visit);
        }
        for (const Member& member : value.members()) {
            for_each_asset(member.value, place / member.name(), visit);
        }
    }
}

/// Calls `visit` if `text` is an asset's path, or looks like one.
template <class Visit>
void visit_named_asset(const AssetIndex& index, std::string_view text, const Place& place, Visit& visit) {
    if (asset_at(index, text) != nullptr || looks_like_asset_path(index, text)) {
        visit({.path = std::string{text}}, place);
    }
}

/// `values` are the values at `place` in a file that has no entities.
std::vector<Diagnostic> usages_in_values(const fs::path& file, const Value& values, const Place& place,
                                         const AssetLibrary& assets, const fs::path& asset) {
    const Document document{root_id, file};
    Findings findings{document};
    auto visit = [&](const AssetRef& reference, const Place& where) {
        if (refers_to(reference, assets, asset)) {
            findings.add(Severity::info, where, where.label());
        }
    };
    for_each_asset(values, place, visit);
    std::ignore = map_texts(values, place, [&](std::string_view text, const Place& where) {
        visit_named_asset(assets.index(), text, where, visit);
        return std::nullopt;
    });
    return findings.finish();
}

std::vector<Diagnostic> usages_in_data(const fs::path& file, const AssetLibrary& assets,
                                       const fs::path& asset) {
    const Value content = read_tenon_file(file).value_or(ParsedJson{}).value;
    const AssetCategory category = assets.index().category_at(assets.index().relative(file).value_or(""));
    const Place values{.key = data_values_key(category), .is_top_of_values = true};
    std::vector<Diagnostic> usages = usages_in_values(file, content["base"], {.key = "base"}, assets, asset);
    usages.append_range(usages_in_values(file, content[values.key], values, assets, asset));
    return usages;
}

std::vector<Diagnostic> usages_in_import_settings(const fs::path& file, const AssetLibrary& assets,
                                                  const fs::path& asset) {
    const SettingsPlace settings = settings_place_in(file);
    std::vector<Diagnostic> usages;
    auto visit = [&](const AssetRef& reference, const Place& place) {
        if (const FieldPath path = place.path(); path.size() > 1 && refers_to(reference, assets, asset)) {
            usages.push_back({.severity = Severity::info,
                              .message = concat("the import setting ", quote(path[1])),
                              .file = file,
                              .line = line_of(file, path)});
        }
    };
    for_each_asset(settings.values(), {.key = settings.key}, visit);
    return usages;
}

bool any_within(std::span<const AssetEntry* const> entries, const AssetIndex& index, const fs::path& asset) {
    return std::ranges::any_of(
        entries, [&](const AssetEntry* each) { return lies_within(index.root() / each->path, asset); });
}

std::vector<Diagnostic> usages_in_text(const Project& project, const AssetIndex& index,
                                       const fs::path& asset) {
    std::vector<Diagnostic> usages;
    for (const IncludedPath& entry : always_included(project, index)) {
        if (any_within(entry.assets, index, asset)) {
            usages.push_back(
                project.located({.severity = Severity::info, .message = "Always Include"}, entry.key));
        }
    }
    for (const fs::path& file : code_files(project, index)) {
        for (const PathInCode& path : paths_in_code(file, index)) {
            const std::vector<const AssetEntry*> named = path.assets(index);
            if (named.empty() ? lies_within((index.root() / path.path()).lexically_normal(), asset)
                              : any_within(named, index, asset)) {
                const bool is_built = path.is_piece();
                usages.push_back(
                    {.severity = Severity::info,
                     .message = concat(is_built ? "the code builds a path from " : "the code names ",
                                       quote(path.literal.text)),
                     .file = file,
                     .line = path.literal.line});
            }
        }
    }
    return usages;
}

}  // namespace

std::vector<Diagnostic> find_usages(const Document& document, const AssetLibrary& assets,
                                    const fs::path& asset) {
    Findings findings{document};
    auto visit = [&](const AssetRef& reference, const Place& place) {
        if (refers_to(reference, assets, asset)) {
            findings.add(Severity::info, place, place.label());
        }
    };
    const Place entities{.key = "entities"};
    for (const auto& [id, entity] : document.entities()) {
        findings.about(id);
        for_each_asset(entity.fields, entities / entity.key.text(), visit);
    }
    visit_attribute_texts(document, findings, [&](std::string_view text, const Place& place) {
        visit_named_asset(assets.index(), text, place, visit);
    });
    return findings.finish();
}

std::vector<Diagnostic> find_usages(const Project& project, const AssetLibrary& assets, const fs::path& asset,
                                    Log& log) {
    std::vector<Diagnostic> usages;
    const AssetRef icon = decode_asset(field_at(project.content(), icon_field)).value_or(AssetRef{});
    for (const auto& [reference, field] :
         {std::pair{project.start_scene(), FieldPath{"start_scene"}}, {icon, icon_field}}) {
        if (refers_to(reference, assets, asset)) {
            usages.push_back({.severity = Severity::info,
                              .message = join_text(field, "."),
                              .file = project.file(),
                              .line = line_of(project.file(), field)});
        }
    }
    usages.append_range(usages_in_values(project.file(), stored_system_values(project.content()),
                                         system_values_place(), assets, asset));
    for (const fs::path& file : documents_in(assets, assets.root())) {
        if (const Result<Document> document = Document::read(file); log.succeeded(document)) {
            usages.append_range(find_usages(*document, assets, asset));
        }
    }
    usages.append_range(usages_in_text(project, assets.index(), asset));
    for (const fs::path& file : import_settings_files_in(assets, assets.root())) {
        usages.append_range(usages_in_import_settings(file, assets, asset));
    }
    const bool is_own_text = carries_own_id(asset);  // Models never depend on such files.
    for (const auto& [path, entry] : assets.index().entries()) {
        const fs::path file = assets.root() / path;
        if (is_data(entry.category)) {
            usages.append_range(usages_in_data(file, assets, asset));
        }
        if (is_own_text && entry.category == AssetCategory::model) {
            continue;
        }
        for (const fs::path& needed : std::views::values(outside_files_of(assets.index(), file))) {
            if (lies_within(needed, asset)) {
                usages.push_back({.severity = Severity::info,
                                  .message = concat("the ", entry.category.name(), " names ",
                                                    quote(needed.filename().string())),
                                  .file = file});
            }
        }
    }
    return usages;
}

}  // namespace tenon
