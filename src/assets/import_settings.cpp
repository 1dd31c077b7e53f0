#include "assets/import_settings.hpp"

#include "base/text.hpp"
#include "document/codec.hpp"
#include "document/json/json.hpp"

namespace tenon {
namespace {

namespace fs = std::filesystem;

class SettingsReader {
public:
    SettingsReader(const fs::path& asset, std::vector<Diagnostic>& problems)
        : file_(meta_file_of(asset)), problems_(&problems) {
        if (const Result<ParsedJson> meta = stamp_of(file_) ? read_tenon_file(file_) : ParsedJson{}) {
            values_ = meta->value["import"];
        } else {
            problems.push_back(meta.error());
        }
        if (values_ && !values_.is_object()) {
            complain({"import"}, "\"import\" should be an object of settings, in { }");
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

    void report_unknown_keys() {
        for (const Member& member : values_.members()) {
            if (!std::ranges::contains(known_, member.name())) {
                complain({"import", std::string{member.name()}},
                         concat("there is no import setting ", quote(member.name()),
                                " for such a file; it is kept", did_you_mean(member.name(), known_)),
                         Severity::warning);
            }
        }
    }

private:
    const Value& find(std::string_view key) { return values_[known_.emplace_back(key)]; }

    void require(bool fits, std::string_view key, std::string_view expected) {
        if (!fits && values_[key]) {
            complain({"import", std::string{key}},
                     concat(key, " is ", to_json_line(values_[key]), ", but should be ", expected,
                            "; the value is kept and the default is used"));
        }
    }

    void complain(const FieldPath& path, std::string message, Severity severity = Severity::error) {
        problems_->push_back({.severity = severity,
                              .message = std::move(message),
                              .file = file_,
                              .line = line_of(file_, path)});
    }

    fs::path file_;
    std::vector<Diagnostic>* problems_;
    Value values_;
    std::vector<std::string_view> known_;
};

}  // namespace

ModelSettings read_model_settings(const fs::path& model, std::vector<Diagnostic>& problems) {
    ModelSettings settings;
    SettingsReader reader{model, problems};
    reader.number("scale", settings.scale, 1e-6F, 1e6F);
    reader.choice("up_axis", settings.up_axis, {"automatic", "y", "z"});
    reader.flag("turn_around", settings.turn_around);
    reader.number("smoothing_angle", settings.smoothing_angle, 0.0F, 175.0F);
    reader.report_unknown_keys();
    return settings;
}

TextureSettings read_texture_settings(const fs::path& texture, std::vector<Diagnostic>& problems) {
    TextureSettings settings;
    SettingsReader reader{texture, problems};
    reader.choice("filter", settings.filter, {"linear", "nearest"});
    reader.choice("wrap", settings.wrap, {"repeat", "clamp", "mirror"});
    reader.number("max_size", settings.max_size, 1, max_image_size);
    reader.report_unknown_keys();
    return settings;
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
