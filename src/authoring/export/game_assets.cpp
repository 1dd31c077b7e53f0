#include "authoring/export/game_assets.hpp"

#include "assets/import/model_import.hpp"
#include "authoring/files/outside_files.hpp"
#include "authoring/files/rewrite.hpp"
#include "authoring/paths/text_paths.hpp"
#include "authoring/settings/system_values.hpp"
#include "document/codec.hpp"
#include "project/scripts.hpp"

#include <tenon/text.hpp>

#include <ranges>

namespace tenon {
namespace {

namespace fs = std::filesystem;

class AssetWalk {
public:
    AssetWalk(const AssetLibrary& assets, Log& log) : index_(&assets.index()), log_(&log) {}

    void add(const std::string& path) {
        const fs::path file = index_->root() / path;
        if (!stamp_of(file) || is_test_file(file) || !found.insert(path).second) {
            return;
        }
        if (is_tenon_file(file)) {
            const Value content = read_tenon_file(file).value_or(ParsedJson{}).value;
            // A model's "files" key lists its source files. The game needs only the textures that it draws.
            add_references(with_member(content, "files", {}, Shape::file));
            add_named_in_attributes(content);
            if (const AssetCategory category = index_->category_at(path); is_data(category)) {
                add_named_in_values(content[data_values_key(category)]);
            }
            for (const Member& copy : content["prefabs"].members()) {
                add_named_in_attributes(copy.value);
            }
        } else if (category_of(path) == AssetCategory::model) {
            add_files_of_model(file);
        } else if (category_of(path) == AssetCategory::script) {
            add_named_in_code(file);
        } else {
            for (const fs::path& dependency : std::views::values(outside_files_of(*index_, file))) {
                add(index_->relative(dependency).value_or(""));
            }
        }
        add(index_->relative(import_settings_place(file).file).value_or(meta_file_of(path)));
    }

    void add_references(const Value& value) {
        std::ignore = map_assets(value, [this](const AssetRef& reference) {
            if (const Result<const AssetEntry*> entry = index_->find(reference)) {
                add((*entry)->path);
            }
            return std::nullopt;
        });
    }

    void add_named_in_values(const Value& values) {
        std::ignore = map_texts(values, {}, adding_named_assets());
    }

    void add_named_in_code(const fs::path& source) {
        for (const PathInCode& path : paths_in_code(source, *index_)) {
            for (const AssetEntry* asset : path.assets(*index_)) {
                add(asset->path);
            }
        }
    }

    std::set<std::string> found;

private:
    TextMapping adding_named_assets() {
        return [this](std::string_view text, const Place& /*place*/) {
            if (const AssetEntry* asset = asset_at(*index_, text)) {
                add(asset->path);
            }
            return std::nullopt;
        };
    }

    void add_named_in_attributes(const Value& document) {
        const TextMapping note = adding_named_assets();
        for (const Member& entity : document["entities"].members()) {
            std::ignore = map_attribute_texts(entity.value, {}, note);
        }
    }

    void add_files_of_model(const fs::path& model) {
        std::vector<Diagnostic> ignored_problems;
        const ImportJob job = plan_import(model, *index_, ignored_problems);
        SourceStamps sources;
        for (const TextureSource& texture : import_model(job, sources).value_or(ImportedModel{}).textures) {
            const fs::path file = texture.file;
            if (file.empty()) {
                continue;
            }
            if (const std::optional<std::string> path = index_->relative(file)) {
                add(*path);
            } else if (stamp_of(file)) {
                log_->report({.message = concat("the model needs ", display_path(file),
                                                ", which is outside the project; move it into the project"),
                              .file = model});
            }
        }
    }

    const AssetIndex* index_;
    Log* log_;
};

}  // namespace

std::set<std::string> game_assets(const Project& project, const AssetLibrary& assets, const Schema& schema,
                                  Log& log) {
    AssetWalk walk{assets, log};
    walk.add_references(encode(project.start_scene()));
    walk.add_references(stored_system_values(project.content()));
    walk.add_named_in_values(stored_system_values(project.content()));
    for (const IncludedPath& entry : always_included(project, assets.index())) {
        for (const AssetEntry* asset : entry.assets) {
            walk.add(asset->path);
        }
    }
    for (const TypeSchema& type : std::views::values(schema.types())) {
        walk.add_references(type.value->initial);
        if (category_of(type.source_file) == AssetCategory::script) {  // Including tool scripts.
            walk.add(type.source_file);
        }
    }
    for (const AssetType& type : assets.types().all()) {
        if (type.values != nullptr) {
            walk.add_references(type.values->initial);
        }
        if (category_of(type.source_file) == AssetCategory::script) {
            walk.add(type.source_file);
        }
    }
    for (const auto& [path, entry] : assets.index().entries()) {
        const AssetType* type = assets.types().find(entry.category);
        if ((entry.category == AssetCategory::script && !is_tool_script(path)) ||
            (type != nullptr && type->is_always_exported)) {
            walk.add(path);
        }
    }
    for (const fs::path& source : cpp_files(project, CodeScope::game)) {
        walk.add_named_in_code(source);
    }
    return std::move(walk.found);
}

}  // namespace tenon
