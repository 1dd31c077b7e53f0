#include "authoring/files/usages.hpp"

#include "assets/model_import.hpp"
#include "authoring/files/project_check.hpp"
#include "base/text.hpp"
#include "document/codec.hpp"
#include "document/findings.hpp"
#include "document/json.hpp"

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
    return findings.finish();
}

std::vector<Diagnostic> find_usages(const Project& project, const AssetLibrary& assets, const fs::path& asset,
                                    Log& log) {
    std::vector<Diagnostic> usages;
    if (refers_to(project.start_scene(), assets, asset)) {
        usages.push_back({.severity = Severity::info,
                          .message = "start_scene",
                          .file = project.file(),
                          .line = line_of(project.file(), {"start_scene"})});
    }
    for (const fs::path& file : documents_in(assets, assets.root())) {
        if (const Result<Document> document = Document::read(file); log.succeeded(document)) {
            usages.append_range(find_usages(*document, assets, asset));
        }
    }
    if (is_document(category_of(asset))) {
        return usages;
    }
    for (const auto& [path, entry] : assets.index().entries()) {
        const fs::path model = assets.root() / path;
        for (const fs::path& needed : entry.category == AssetCategory::model
                                          ? outside_files(model).value_or(std::vector<fs::path>{})
                                          : std::vector<fs::path>{}) {
            if (lies_within(needed, asset)) {
                usages.push_back({.severity = Severity::info,
                                  .message = concat("the model names ", quote(needed.filename().string())),
                                  .file = model});
            }
        }
    }
    return usages;
}

}  // namespace tenon
