#include "assets/loading/check_data.hpp"

#include "assets/loading/resolved_data.hpp"
#include "document/codec.hpp"
#include "document/json/json.hpp"
#include "document/schema/check_values.hpp"

#include <tenon/text.hpp>

namespace tenon {
namespace {

namespace fs = std::filesystem;

struct NoPrefabs final : PrefabSource {
    Result<std::shared_ptr<const Document>> prefab(const AssetRef& /*reference*/) override {
        return fail("a data asset has no prefab instances");
    }
};

/// Runs `check(ValueChecker&, Findings&)` for a file that has no entities.
template <class Check>
std::vector<Diagnostic> findings_in(const fs::path& file, const CheckSettings& settings, Check check) {
    const auto document = std::make_shared<const Document>(root_id, file);
    NoPrefabs prefabs;
    const ResolvedScene empty = ResolvedScene::resolve(document, prefabs).value();
    Findings findings{*document};
    ValueChecker checker{empty, settings, findings};
    check(checker, findings);
    return findings.finish();
}

void check_top_values(ValueChecker& checker, const Value& values, const ValueSchema& type, const Place& place,
                      bool is_variant) {
    is_variant ? checker.check_override(values, type, place) : checker.check_value(values, type, place);
}

void check_data_keys(const Value& content, const AssetCategory& category, Findings& findings) {
    const std::string_view values_key = data_values_key(category);
    std::vector<std::string_view> known{"tenon", "id", "base", "conflicts", values_key};
    if (data_extension_of(category) == data_extension) {
        known.emplace_back("type");
    }
    for (const Member& member : content.members()) {
        if (!std::ranges::contains(known, member.name())) {
            findings.add(Severity::warning, {.key = member.name()},
                         concat("the key ", quote(member.name()),
                                " is unknown here, and is kept but ignored; values go under \"", values_key,
                                '"'));
        }
    }
}

void check_data_type(const AssetTypes& types, const AssetCategory& category, Findings& findings) {
    const Place place{.key = "type"};
    const AssetType* type = types.find(category);
    if (category.name().empty()) {
        findings.add(Severity::error, {.key = "tenon"},
                     R"(a data asset must name its type, as in "type": "Weapon")");
    } else if (type == nullptr) {
        std::vector<std::string_view> names;
        for (const AssetType& each : types.all()) {
            if (each.category.origin() == category.origin()) {
                names.push_back(each.category.name());
            }
        }
        findings.add(Severity::warning, place,
                     concat("unknown data type ", quote(category.name()), ", whose values are kept",
                            did_you_mean(category.name(), names)));
    } else if (type->category != category) {
        findings.add(Severity::warning, place,
                     concat(quote(category.name()), " is now called ", quote(type->category.name()),
                            "; `tenon check --fix` renames it"));
    }
}

}  // namespace

std::vector<Diagnostic> check_stored_values(const SettingsPlace& place, const Value& values,
                                            const ValueSchema& type, const CheckSettings& settings,
                                            bool is_variant) {
    return findings_in(place.file, settings, [&](ValueChecker& checker, Findings& /*findings*/) {
        check_top_values(checker, values, type, {.key = place.key, .is_top_of_values = true}, is_variant);
    });
}

std::vector<Diagnostic> check_stored_value(const fs::path& file, const Place& place, const Value& value,
                                           const ValueSchema& type, const CheckSettings& settings) {
    return findings_in(file, settings, [&](ValueChecker& checker, Findings& /*findings*/) {
        checker.check_value(value, type, place);
    });
}

std::vector<Diagnostic> check_data_asset(const AssetIndex& index, const AssetEntry& asset,
                                         const CheckSettings& settings) {
    const fs::path file = index.root() / asset.path;
    const Result<ParsedJson> json = read_tenon_file(file);
    if (!json) {
        return {json.error()};
    }
    const std::optional<Diagnostic> broken_chain =
        resolve_data(index, {.path = asset.path}, asset.category).problem;
    const bool has_bad_base = broken_chain && broken_chain->file == file;
    return findings_in(file, settings, [&](ValueChecker& checker, Findings& findings) {
        check_data_keys(json->value, asset.category, findings);
        check_data_type(index.types(), asset.category, findings);
        if (has_bad_base) {
            findings.add(Severity::error, {.key = "base"}, broken_chain->message);
        } else if (broken_chain) {
            findings.add(Severity::error, {.key = "base"},
                         concat("base: in ", display_path(broken_chain->file), ", ", broken_chain->message));
        } else {
            checker.check_asset(json->value["base"], asset.category, {.key = "base"});
        }
        const Place place{.key = data_values_key(asset.category), .is_top_of_values = true};
        const Value& values = json->value[place.key];
        const AssetType* type = index.types().find(asset.category);
        if (values && type != nullptr && type->values != nullptr) {
            check_top_values(checker, values, *type->values, place, json->value["base"].is_object());
        } else {
            checker.check_unclaimed(values, place);
        }
    });
}

}  // namespace tenon
