#include "authoring/paths/text_paths.hpp"

#include "assets/asset_folders.hpp"
#include "document/codec.hpp"
#include "project/package_graph.hpp"
#include "project/scripts.hpp"

#include <tenon/text.hpp>

#include <set>

namespace tenon {
namespace {

namespace fs = std::filesystem;

/// The characters that start a placeholder in a format string.
constexpr std::string_view placeholder_letters = "%{";

bool is_cpp_file(const fs::path& file) {
    return is_build_input(file) && file.extension() != ".cmake" && file.extension() != ".txt" &&
           file.extension() != ".json";
}

void add_cpp_files(const fs::path& path, std::set<fs::path>& files) {
    std::error_code error;
    if (is_cpp_file(path) && fs::is_regular_file(path, error)) {
        files.insert(path.lexically_normal());
    }
    for (fs::directory_iterator next{path, error}; next != fs::directory_iterator{}; next.increment(error)) {
        if (next->is_directory(error) ? is_asset_folder(*next)
                                      : !next->path().filename().native().starts_with('.')) {
            add_cpp_files(next->path(), files);
        }
    }
}

bool has_asset_extension(const AssetIndex& index, std::string_view text) {
    return text.contains('.') &&
           (index.types().category_of(text) != AssetCategory::any || has_data_extension(text));
}

/// Returns `object` with each member's value replaced by `map(member, place)`.
template <class Map>
Value map_members(const Value& object, const Place& place, Map map) {
    std::size_t index = 0;
    return !object.is_object() ? object : map_children(object, [&](const Value& /*child*/) {
        const Member& member = object.members()[index++];
        return map(member, place / member.name());
    });
}

}  // namespace

const AssetEntry* asset_at(const AssetIndex& index, std::string_view text) {
    const AssetEntry* entry = has_asset_extension(index, text) ? index.find_by_path(text) : nullptr;
    return entry != nullptr && entry->category != AssetCategory::any ? entry : nullptr;
}

bool looks_like_asset_path(const AssetIndex& index, std::string_view text) {
    // Text that ends in .data is too often something else, such as the name of a saved game.
    return has_asset_extension(index, text) && !has_data_extension(text) && !text.starts_with('/') &&
           text.find_first_of("%{}*:\n") == std::string_view::npos &&
           !text.substr(0, text.find('/')).contains(' ');
}

std::string PathInCode::path() const {
    std::string text = literal.text;
    if (form == Form::beginning) {
        text.resize(std::min(text.find_first_of(placeholder_letters), text.size()));
    }
    if (literal.is_required && !text.ends_with(".lua")) {
        std::ranges::replace(text, '.', '/');
        text += form == Form::module ? ".lua" : "";
    }
    return text;
}

std::vector<const AssetEntry*> PathInCode::assets(const AssetIndex& index) const {
    if (form == Form::ending) {
        std::vector<const AssetEntry*> entries;
        for (const auto& [path, entry] : index.entries()) {
            if (entry.category != AssetCategory::any && path.ends_with(literal.text)) {
                entries.push_back(&entry);
            }
        }
        return entries;
    }
    if (form != Form::beginning) {
        const AssetEntry* entry = form == Form::module ? index.at_path(path()) : asset_at(index, path());
        return entry != nullptr ? std::vector{entry} : std::vector<const AssetEntry*>{};
    }
    std::vector<const AssetEntry*> entries = index.starting_with(path());
    std::erase_if(entries, [this](const AssetEntry* entry) {
        return entry->category == AssetCategory::any ||
               (entry->category == AssetCategory::script) != literal.is_required;
    });
    return entries;
}

std::vector<PathInCode> paths_in_code(const fs::path& file, const AssetIndex& index) {
    return paths_in_code(file, read_file(file).value_or(""), index);
}

std::vector<PathInCode> paths_in_code(const fs::path& file, std::string_view source,
                                      const AssetIndex& index) {
    const bool is_lua = category_of(file) == AssetCategory::script;
    std::vector<PathInCode> paths;
    for (SourceLiteral& literal : is_lua ? lua_literals(source) : cpp_literals(source)) {
        PathInCode path{.file = file, .literal = std::move(literal)};
        path.literal.is_required = path.literal.is_required && is_lua;
        const std::string& text = path.literal.text;
        if (path.literal.is_required && !path.literal.is_joined) {
            path.form = PathInCode::Form::module;
        } else if (asset_at(index, text) == nullptr &&
                   (path.literal.is_joined || !looks_like_asset_path(index, text))) {
            // An extension alone would match every file of its type.
            const bool ends_path =
                path.literal.is_joined && !text.starts_with('.') && has_asset_extension(index, text);
            path.form = ends_path ? PathInCode::Form::ending : PathInCode::Form::beginning;
            if ((!ends_path && path.path().find_first_of("/\\", 2) == std::string::npos) ||
                path.assets(index).empty()) {
                continue;
            }
        }
        paths.push_back(std::move(path));
    }
    return paths;
}

std::vector<fs::path> cpp_files(const Project& project, CodeScope scope) {
    std::set<fs::path> files;
    if (!project.is_stand_in()) {
        add_cpp_files(project.plugins_folder(), files);
    }
    for (const SourcePackage& package : PackageGraph::of(project).sources) {
        add_cpp_files(package.folder(), files);
        for (const std::string& path :
             scope == CodeScope::game ? package.editor_sources : std::span<const std::string>{}) {
            std::erase_if(files, [editor = full_path(package.folder() / path)](const fs::path& file) {
                return lies_within(file, editor);
            });
        }
    }
    if (scope == CodeScope::game) {
        std::erase_if(files, is_test_file);
    }
    return {files.begin(), files.end()};
}

std::vector<fs::path> code_files(const Project& project, const AssetIndex& index) {
    std::vector<fs::path> files = cpp_files(project, CodeScope::all);
    for (const auto& [path, entry] : index.entries()) {
        if (entry.category == AssetCategory::script && !project.is_stand_in()) {
            files.push_back(index.root() / path);
        }
    }
    return files;
}

bool is_tool_script(std::string_view path) {
    return path.starts_with("tools/");
}

Value map_texts(const Value& value, const Place& place, const TextMapping& map) {
    if (value.is_string()) {
        const std::optional<std::string> text = map(value.text(), place);
        return text ? Value::string(*text) : value;
    }
    if (is_reference(value)) {
        return value;
    }
    std::size_t index = 0;
    return map_children(value, [&](const Value& child) {
        const Place inner = value.is_array() ? place / index : place / value.members()[index].name();
        ++index;
        return map_texts(child, inner, map);
    });
}

Value map_attribute_texts(const Value& fields, const Place& place, const TextMapping& map) {
    return map_members(fields, place, [&](const Member& field, const Place& here) {
        if (field.name() == "overrides") {
            return map_members(field.value, here, [&](const Member& part, const Place& inner) {
                return map_attribute_texts(part.value, inner, map);
            });
        }
        constexpr std::array<std::string_view, 4> holders{"kind", "components", "set", "add"};
        return std::ranges::contains(holders, field.name()) ? map_texts(field.value, here, map) : field.value;
    });
}

void visit_attribute_texts(const Document& document, Findings& findings,
                           const std::function<void(std::string_view text, const Place& place)>& visit) {
    const Place entities{.key = "entities"};
    const TextMapping unchanged = [&](std::string_view text, const Place& place) {
        visit(text, place);
        return std::nullopt;
    };
    for (const auto& [id, entity] : document.entities()) {
        findings.about(id);
        std::ignore = map_attribute_texts(entity.fields, entities / entity.key.text(), unchanged);
    }
}

std::vector<IncludedPath> always_included(const Project& project, const AssetIndex& index) {
    const Value& list = project.settings()["export"]["include"];
    std::vector<IncludedPath> included;
    for (const Value& item : list.is_array() || !list ? list.items() : std::span{&list, 1}) {
        IncludedPath entry{.key = {"settings", "export", "include"}, .written = item};
        if (list.is_array()) {
            entry.key.push_back(concat(included.size()));
        }
        if (const AssetEntry* file = item.is_string() ? index.find_by_path(item.text()) : nullptr) {
            entry.assets = {file};
        } else if (item.is_string()) {
            entry.assets = index.starting_with(concat("./", item.text(), '/'));
        }
        included.push_back(std::move(entry));
    }
    return included;
}

}  // namespace tenon
