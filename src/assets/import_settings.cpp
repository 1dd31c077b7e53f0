#include "assets/import_settings.hpp"

#include "assets/image.hpp"
#include "document/codec.hpp"
#include "document/json/json.hpp"
#include "document/schema/unknown_keys.hpp"

#include <tenon/text.hpp>

namespace tenon {
namespace {

namespace fs = std::filesystem;

class SettingsReader {
public:
    SettingsReader(SettingsPlace place, std::vector<Diagnostic>& problems)
        : file_(std::move(place.file)), key_(std::move(place.key)), problems_(&problems) {
        if (const Result<ParsedJson> meta = stamp_of(file_) ? read_tenon_file(file_) : ParsedJson{}) {
            values_ = meta->value[key_];
        } else {
            problems.push_back(meta.error());
        }
        if (values_ && !values_.is_object()) {
            report({key_}, concat('"', key_, "\" should be an object of settings, in { }"));
        }
    }

    template <class Number>
    void number(std::string_view key, Number& setting, Number least, Number most) {
        const std::optional<double> given = find(key).as_double();
        const bool fits = given && *given >= least && *given <= most;
        setting = fits ? static_cast<Number>(*given) : setting;
        require(fits, key,
                concat("a number from ", to_json_line(Value::number(static_cast<float>(least))), " to ",
                       to_json_line(Value::number(static_cast<float>(most)))));
    }

    void flag(std::string_view key, bool& setting) {
        setting = find(key).as_bool().value_or(setting);
        require(values_[key].as_bool().has_value(), key, "true or false");
    }

    template <class Enum>
    void choice(std::string_view key, Enum& setting, std::initializer_list<std::string_view> names) {
        const auto* const found = std::ranges::find(names, find(key).text());
        setting = found != names.end() ? static_cast<Enum>(found - names.begin()) : setting;
        require(found != names.end(), key,
                concat("one of ", join_text(std::vector<std::string>{names.begin(), names.end()}, ", ")));
    }

    void materials(std::string_view key, std::vector<MaterialReplacement>& setting) {
        bool fits = find(key).is_array();
        for (const Value& item : values_[key].items()) {
            const std::optional<AssetRef> file =
                item["material"] ? decode_asset(item["material"]) : AssetRef{};
            fits = fits && item.is_object() && file && (!item["name"] || item["name"].is_string());
            setting.push_back(
                {.name = std::string{item["name"].text()}, .material = {file.value_or(AssetRef{})}});
        }
        setting.resize(fits ? setting.size() : 0);
        require(fits, key, R"(a list of {"name": "…", "material": {"$asset": "…"}})");
    }

    void report_unknown_keys() {
        for (const Member& member : values_.members()) {
            if (!std::ranges::contains(known_, member.name())) {
                report({key_, std::string{member.name()}},
                       concat("there is no import setting ", quote(member.name()),
                              " for this type of file; it is kept", did_you_mean(member.name(), known_)),
                       Severity::warning);
            }
        }
    }

private:
    const Value& find(std::string_view key) { return values_[known_.emplace_back(key)]; }

    void require(bool fits, std::string_view key, std::string_view expected) {
        if (!fits && values_[key]) {
            report({key_, std::string{key}},
                   concat(key, " is ", to_json_line(values_[key]), ", but should be ", expected,
                          "; the value is kept and the default is used"));
        }
    }

    void report(const FieldPath& path, std::string message, Severity severity = Severity::error) {
        problems_->push_back({.severity = severity,
                              .message = std::move(message),
                              .file = file_,
                              .line = line_of(file_, path)});
    }

    fs::path file_;
    std::string key_;
    std::vector<Diagnostic>* problems_;
    Value values_;
    std::vector<std::string_view> known_;
};

ModelSettings model_settings_at(SettingsPlace place, std::vector<Diagnostic>& problems) {
    ModelSettings settings;
    SettingsReader reader{std::move(place), problems};
    reader.number("scale", settings.scale, 1e-6F, 1e6F);
    reader.choice("up_axis", settings.up_axis, {"automatic", "y", "z"});
    reader.flag("turn_around", settings.turn_around);
    reader.number("smoothing_angle", settings.smoothing_angle, 0.0F, 175.0F);
    reader.flag("levels_of_detail", settings.levels_of_detail);
    reader.choice("collider", settings.collider, {"none", "box", "convex", "mesh"});
    reader.flag("lights", settings.lights);
    reader.flag("cameras", settings.cameras);
    reader.flag("ignore_warnings", settings.ignore_warnings);
    reader.materials("materials", settings.materials);
    reader.report_unknown_keys();
    return settings;
}

TextureSettings texture_settings_at(SettingsPlace place, std::vector<Diagnostic>& problems) {
    TextureSettings settings;
    SettingsReader reader{std::move(place), problems};
    reader.choice("filter", settings.filter, {"linear", "nearest"});
    reader.choice("wrap", settings.wrap, {"repeat", "clamp", "mirror"});
    reader.number("max_size", settings.max_size, 1, max_image_size);
    reader.report_unknown_keys();
    return settings;
}

/// Returns the files that could hold defaults for a folder, nearest first. The search ends at the project's
/// folder. Outside a project, only the folder itself is searched.
std::vector<fs::path> defaults_files_for(const fs::path& start) {
    std::vector<fs::path> files;
    for (fs::path folder = start; folder.has_relative_path(); folder = folder.parent_path()) {
        files.push_back(folder / import_defaults_name);
        if (stamp_of(folder / "tenon.json")) {
            return files;
        }
    }
    return {start / import_defaults_name};
}

bool takes_defaults(const fs::path& asset) {
    return (category_of(asset) == AssetCategory::model || category_of(asset) == AssetCategory::texture) &&
           !stamp_of(meta_file_of(asset));
}

}  // namespace

SettingsPlace import_defaults_place(const fs::path& folder, AssetCategory category) {
    const std::string key{category.name()};
    const std::vector<fs::path> files = defaults_files_for(folder);
    const auto found = std::ranges::find_if(files, [&](const fs::path& file) {
        const Result<ParsedJson> defaults = stamp_of(file) ? read_tenon_file(file) : ParsedJson{};
        return !defaults || defaults->value[key];
    });
    return {.file = found != files.end() ? *found : files.front(), .key = key};
}

SettingsPlace import_settings_place(const fs::path& asset) {
    return takes_defaults(asset) ? import_defaults_place(asset.parent_path(), category_of(asset))
                                 : SettingsPlace{.file = meta_file_of(asset), .key = "import"};
}

SourceStamps import_settings_sources(const fs::path& asset) {
    SourceStamps sources{{meta_file_of(asset), stamp_of(meta_file_of(asset))}};
    for (const fs::path& file :
         takes_defaults(asset) ? defaults_files_for(asset.parent_path()) : std::vector<fs::path>{}) {
        sources.emplace(file, stamp_of(file));
    }
    return sources;
}

Value SettingsPlace::values() const {
    return stamp_of(file) ? read_tenon_file(file).value_or(ParsedJson{}).value[key] : Value{};
}

Value first_meta_of(const fs::path& asset) {
    const Value defaults = import_settings_place(asset).values();
    return make_object({{"tenon", Value::number(std::int64_t{format_version})},
                        {"import", defaults.members().empty() ? Value{} : defaults}},
                       Shape::file);
}

SettingsPlace settings_place_in(const fs::path& meta) {
    return {.file = meta, .key = meta.filename() == import_defaults_name ? "model" : "import"};
}

std::vector<std::pair<FieldPath, AssetRef>> references_in_import_settings(const fs::path& file) {
    const SettingsPlace place = settings_place_in(file);
    const Value settings = place.values();
    std::vector<std::pair<FieldPath, AssetRef>> references;
    for (const auto& [index, item] : std::views::enumerate(settings["materials"].items())) {
        if (const AssetRef reference = decode_asset(item["material"]).value_or(AssetRef{})) {
            references.emplace_back(FieldPath{place.key, "materials", concat(index), "material"}, reference);
        }
    }
    return references;
}

std::vector<Diagnostic> check_import_defaults(const fs::path& file) {
    const Result<ParsedJson> json = read_tenon_file(file);
    if (!json) {
        return {json.error()};
    }
    std::vector<Diagnostic> problems;
    std::ignore = model_settings_at({.file = file, .key = "model"}, problems);
    std::ignore = texture_settings_at({.file = file, .key = "texture"}, problems);
    constexpr std::array<std::string_view, 3> known{"tenon", "model", "texture"};
    problems.append_range(check_unknown_keys(json->value, known, file));
    return problems;
}

ModelSettings read_model_settings(const fs::path& model, std::vector<Diagnostic>& problems) {
    return model_settings_at(import_settings_place(model), problems);
}

TextureSettings read_texture_settings(const fs::path& texture, std::vector<Diagnostic>& problems) {
    return texture_settings_at(import_settings_place(texture), problems);
}

Relocations read_relocations(const fs::path& model, const AssetIndex& index) {
    const fs::path meta = meta_file_of(model);
    const Value files =
        stamp_of(meta) ? read_tenon_file(meta).value_or(ParsedJson{}).value["files"] : Value{};
    Relocations relocations;
    for (const Member& file : files.members()) {
        if (const Result<const AssetEntry*> entry =
                index.find(decode_asset(file.value).value_or(AssetRef{}))) {
            relocations.emplace(file.name(), index.root() / (*entry)->path);
        }
    }
    return relocations;
}

}  // namespace tenon
