#include "authoring/files/new_assets.hpp"

#include "assets/image.hpp"
#include "authoring/files/asset_files.hpp"
#include "base/os/machine.hpp"
#include "document/codec.hpp"
#include "document/json/json.hpp"

#include <tenon/text.hpp>

#include <algorithm>

namespace tenon {
namespace {

namespace fs = std::filesystem;

bool is_taken(const fs::path& path) {
    std::error_code error;
    return fs::exists(fs::symlink_status(path, error)) || fs::exists(meta_file_of(path), error);
}

Result<> check_free(const fs::path& path) {
    return is_taken(path) ? fail("a file of this name, or its .meta, is already there", path) : Result<>{};
}

/// Returns "Crate" for "Crate 2", so that a copy is not named "Crate 2 2".
std::string without_number(const std::string& name) {
    const std::size_t space = name.find_last_not_of("0123456789");
    const bool numbered =
        space != std::string::npos && space > 0 && space + 1 < name.size() && name[space] == ' ';
    return numbered ? name.substr(0, space) : name;
}

Result<> copy_with_meta(const fs::path& from, const fs::path& to) {
    std::error_code error;
    const bool is_folder = fs::is_directory(from, error);
    if (is_folder && lies_within(full_path(to), fs::weakly_canonical(from, error))) {
        return fail("a folder cannot be copied into itself", from);
    }
    fs::create_directories(to.parent_path(), error);
    // Symbolic links in a folder are copied as links, because one may point back to the folder.
    fs::copy(is_folder ? from / "" : from, to,
             is_folder ? fs::copy_options::recursive | fs::copy_options::copy_symlinks
                       : fs::copy_options::none,
             error);
    if (!error && stamp_of(meta_file_of(from))) {
        fs::copy_file(meta_file_of(from), meta_file_of(to), error);
    }
    return error ? fail(concat("cannot copy it: ", error.message()), from) : Result<>{};
}

/// Returns true if the file is really inside `copy`, so that writing it does not follow a link to the
/// original.
bool is_copied(const fs::path& file, const fs::path& copy) {
    std::error_code error;
    const fs::path holder = id_holder_of(file);
    return file == copy || (lies_within(file, copy) && lies_within(fs::weakly_canonical(holder, error),
                                                                   fs::weakly_canonical(copy, error)));
}

struct Renewal {
    std::map<fs::path, Id> ids;              ///< Keyed by the copy's path.
    std::map<std::string, AssetRef> copies;  ///< Keyed by the original's path in the project.
};

Renewal plan_renewal(const AssetIndex& index, const fs::path& from, const fs::path& to) {
    IdSource ids;
    Renewal renewal;
    for (const auto& [path, entry] : index.entries()) {
        const fs::path file = index.root() / path;
        if (!is_copied(file, to)) {
            continue;
        }
        std::optional<Id> id = entry.id;
        if (id ? index.with_id(*id).size() > 1 : carries_own_id(entry.category)) {
            id = renewal.ids[file] = ids.next();
        }
        if (const auto original = index.relative(file == to ? from : from / file.lexically_relative(to))) {
            renewal.copies.emplace(*original, AssetRef{.path = path, .id = id});
        }
    }
    return renewal;
}

Result<> renew(const AssetIndex& index, const Renewal& renewal) {
    const auto to_copy = [&](const AssetRef& reference) -> std::optional<AssetRef> {
        const AssetEntry* entry = index.find(reference).value_or(nullptr);
        const auto found = entry != nullptr ? renewal.copies.find(entry->path) : renewal.copies.end();
        return found != renewal.copies.end() ? std::optional{found->second} : std::nullopt;
    };
    const auto renew_document = [&](const fs::path& file, Id id) {
        return read_tenon_file(file).and_then([&](const ParsedJson& json) -> Result<> {
            const AssetCategory category = index.category_at(index.relative(file).value_or(""));
            Value copy = with_member(json.value, "id", Value::string(spell_id(id)), Shape::file);
            for (const std::string_view key :
                 {std::string_view{"entities"}, std::string_view{"base"}, data_values_key(category)}) {
                copy = with_member(copy, key, map_assets(copy[key], to_copy), Shape::file);
            }
            return write_file(file, to_json(copy, json.comments));
        });
    };
    for (const auto& [file, id] : renewal.ids) {
        if (Result<> done = carries_own_id(file) ? renew_document(file, id) : write_meta_id(file, id);
            !done) {
            return done;
        }
    }
    return {};
}

}  // namespace

Document starter_scene() {
    IdSource ids;
    Document document{ids.next()};
    for (
        const char* text : {
            R"({"name": "Camera", "order": "a0", "position": [0, 3, 8], "rotation": [-15, 0, 0], "components": {"Camera": {}}})",
            R"({"name": "Sun", "order": "a1", "position": [0, 5, 0], "rotation": [-50, 30, 0],
                 "components": {"Light": {"type": "directional"}}})",
        }) {
        const Id id = ids.next();
        document.put(id, {.key = Value::string(spell_id(id)),
                          .fields = parse_json(text, {}, Shape::entity).value().value});
    }
    document.mark_saved();
    return document;
}

std::string file_stem_for(std::string name, std::string_view fallback) {
    constexpr std::string_view forbidden = R"(/\:*?"<>|)";
    std::ranges::replace_if(
        name, [&](char letter) { return forbidden.contains(letter) || (letter >= 0 && letter < ' '); }, '_');
    name.erase(0, name.find_first_not_of(". "));
    constexpr std::size_t longest = 160;
    return name.empty() || name.size() > longest ? std::string{fallback} : name;
}

fs::path unused_path(const fs::path& wanted, bool is_folder) {
    const std::string name = without_number(is_folder ? wanted.filename() : wanted.stem());
    const std::string extension = is_folder ? "" : wanted.extension();
    fs::path path = wanted;
    for (int number = 2; is_taken(path); ++number) {
        path.replace_filename(concat(name, ' ', number, extension));
    }
    return path;
}

Result<> create_asset(const fs::path& path) {
    return check_free(path).and_then([&]() -> Result<> {
        if (category_of(path) == AssetCategory::scene) {
            return write_file(path, starter_scene().text());
        }
        if (category_of(path) == AssetCategory::prefab) {
            Document prefab{IdSource{}.next()};
            prefab.put(root_id, {.key = Value::string(spell_id(root_id)), .fields = Value::object()});
            return write_file(path, prefab.text());
        }
        if (path.extension() == ".png") {
            return write_png(Image{64, 64, {.r = 64, .g = 64, .b = 64}}, path);
        }
        std::error_code error;
        fs::create_directory(path, error);
        return error ? fail(concat("cannot make the folder: ", error.message()), path) : Result<>{};
    });
}

Result<> create_shader(const fs::path& path, std::string_view template_name) {
    return check_free(path)
        .and_then([&] {
            return read_file(os::engine_folder() / "share/tenon/templates/shaders" /
                             concat(template_name, ".shader"));
        })
        .and_then([&](const std::string& text) { return write_file(path, text); });
}

Result<> create_material(const fs::path& path, const AssetRef& shader) {
    return check_free(path).and_then([&] {
        const Value values = make_object({{"shader", encode(shader)}});
        return write_file(path,
                          to_json(make_data_file(AssetCategory::material, IdSource{}.next(), values, {})));
    });
}

Result<> name_root_after_file(const fs::path& file, std::string_view former) {
    const FieldPath path{"entities", "root", "name"};
    const Result<ParsedJson> json =
        category_of(file) == AssetCategory::prefab ? read_tenon_file(file) : ParsedJson{};
    if (!json || field_at(json->value, path) != Value::string(former)) {
        return {};
    }
    return write_file(file,
                      to_json(with_field(json->value, path, Value::string(file.stem().native()), Shape::file),
                              json->comments));
}

Result<> create_data_asset(const fs::path& path, const AssetCategory& category, const AssetRef& base) {
    return check_free(path).and_then([&] {
        return write_file(path, to_json(make_data_file(category, IdSource{}.next(), Value::object(), base)));
    });
}

Result<> copy_asset(AssetLibrary& assets, const fs::path& from, const fs::path& to) {
    if (Result<> free = check_free(to); !free) {
        return free;
    }
    Result<> copied = copy_with_meta(from, to).and_then([&] {
        assets.refresh();
        return renew(assets.index(), plan_renewal(assets.index(), from, to));
    });
    if (!copied) {
        // Remove a partial copy, because it would share its ids with the original.
        std::error_code ignored;
        fs::remove_all(to, ignored);
        fs::remove(meta_file_of(to), ignored);
    }
    assets.refresh();
    return copied;
}

}  // namespace tenon
