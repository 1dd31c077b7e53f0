#include "authoring/export/game_assets.hpp"

#include "assets/import/model_import.hpp"
#include "authoring/files/rewrite.hpp"
#include "base/text.hpp"
#include "document/codec.hpp"
#include "project/package_graph.hpp"

#include <ranges>

namespace tenon {
namespace {

namespace fs = std::filesystem;

class AssetWalk {
public:
    AssetWalk(const AssetLibrary& assets, Log& log) : index_(&assets.index()), log_(&log) {}

    void add(const std::string& path) {
        if (!stamp_of(index_->root() / path) || !found.insert(path).second) {
            return;
        }
        if (is_tenon_file(path)) {
            add_references(read_tenon_file(index_->root() / path).value_or(ParsedJson{}).value);
        }
        if (category_of(path) == AssetCategory::model) {
            add_files_of_model(index_->root() / path);
        }
        add(meta_file_of(path));
    }

    void add_references(const Value& value) {
        std::ignore = map_assets(value, [this](const AssetRef& reference) {
            if (const Result<const AssetEntry*> entry = index_->find(reference)) {
                add((*entry)->path);
            }
            return std::nullopt;
        });
    }

    /// Whatever stands between two quotes may be a path.
    void add_named_in(const fs::path& source) {
        const std::string text = read_file(source).value_or("");
        for (const char mark : {'"', '\''}) {
            for (const auto piece : std::views::split(text, mark)) {
                const AssetEntry* entry = index_->at_path(std::string_view{piece});
                if (entry != nullptr && entry->category != AssetCategory::any) {
                    add(entry->path);
                }
            }
        }
    }

    std::set<std::string> found;

private:
    void add_files_of_model(const fs::path& model) {
        std::vector<Diagnostic> said_by_the_check;
        const ImportJob job = plan_import(model, *index_, said_by_the_check);
        for (const auto& file :
             std::views::values(outside_files(model, job.relocations).value_or(Relocations{}))) {
            if (const std::optional<std::string> path = index_->relative(file)) {
                add(*path);
            } else if (stamp_of(file)) {
                log_->report({.message = concat("the model needs ", display_path(file),
                                                ", which lies outside the project; move it in"),
                              .file = model});
            }
        }
    }

    const AssetIndex* index_;
    Log* log_;
};

}  // namespace

std::vector<std::string> always_included(const Project& project, const AssetLibrary& assets, Log& log) {
    const Value& list = project.settings()["export"]["include"];
    std::vector<std::string> paths;
    for (const auto& [place, item] :
         std::views::enumerate(list.is_array() || !list ? list.items() : std::span{&list, 1})) {
        const std::size_t before = paths.size();
        const fs::path wanted = full_path(assets.root() / item.text());
        for (const std::string& path : std::views::keys(assets.index().entries())) {
            if (item.is_string() && lies_within(assets.root() / path, wanted)) {
                paths.push_back(path);
            }
        }
        if (paths.size() == before) {
            log.report(
                {.message = concat(to_json_line(item),
                                   " is always to be exported, but is no file or folder of the project's"),
                 .file = project.file(),
                 .line = line_of(project.file(), {"settings", "export", "include", concat(place)})});
        }
    }
    return paths;
}

std::set<std::string> game_assets(const Project& project, const AssetLibrary& assets, const Schema& schema,
                                  Log& log) {
    AssetWalk walk{assets, log};
    walk.add_references(encode(project.start_scene()));
    for (const std::string& path : always_included(project, assets, log)) {
        walk.add(path);
    }
    for (const TypeSchema& type : std::views::values(schema.types())) {
        walk.add_references(type.value->initial);
    }
    for (const auto& [path, entry] : assets.index().entries()) {
        if (lower_case(path).ends_with(".lua") && !path.starts_with("tools/")) {
            walk.add(path);
            walk.add_named_in(assets.root() / path);
        }
    }
    std::vector<fs::path> code = PackageGraph::of(project).folders;
    code.push_back(project.plugins_folder());
    for (const fs::path& folder : code) {
        std::error_code none;
        for (const fs::directory_entry& source : fs::recursive_directory_iterator{folder, none}) {
            if (is_build_input(source)) {
                walk.add_named_in(source);
            }
        }
    }
    return std::move(walk.found);
}

}  // namespace tenon
