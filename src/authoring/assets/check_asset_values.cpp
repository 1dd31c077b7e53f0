#include "authoring/assets/check_asset_values.hpp"

#include "assets/import_settings.hpp"
#include "authoring/assets/asset_values.hpp"
#include "base/text.hpp"
#include "document/codec.hpp"
#include "document/json/json.hpp"

namespace tenon {
namespace {

namespace fs = std::filesystem;

std::optional<Diagnostic> check_material_value(const AssetLibrary& assets, const Member& member) {
    const ValueSchema& schema = *asset_schema(AssetCategory::material);
    const AttributeSchema* attribute = schema.attribute(member.name());
    if (attribute == nullptr) {
        const std::vector<std::string_view> names{
            std::from_range, std::views::transform(schema.attributes, &AttributeSchema::name)};
        return Diagnostic{.severity = Severity::warning,
                          .message = concat("a material has no ", quote(member.name()),
                                            ", whose value is kept", did_you_mean(member.name(), names))};
    }
    if (!fits(member.value, *attribute->type)) {
        return Diagnostic{.message = concat(member.name(), " is ", to_json_line(member.value),
                                            ", but should be ", expectation(*attribute->type),
                                            "; the value is kept and the default is used")};
    }
    const AssetRef texture = decode_asset(member.value).value_or(AssetRef{});
    std::optional<Diagnostic> problem =
        texture ? assets.check(texture, AssetCategory::texture, true) : std::nullopt;
    if (problem) {
        problem->message = concat(member.name(), ": ", problem->message);
    }
    return problem;
}

std::vector<Diagnostic> check_material(const AssetLibrary& assets, const fs::path& file) {
    const Result<ParsedJson> json = read_tenon_file(file);
    if (!json) {
        return {json.error()};
    }
    std::vector<Diagnostic> problems;
    const auto add = [&](Diagnostic problem, const FieldPath& path) {
        problem.file = file;
        problem.line = std::max(line_of(file, path), 1);
        problems.push_back(std::move(problem));
    };
    for (const Member& member : json->value.members()) {
        if (!std::ranges::contains(std::array{"tenon", "id", "material", "conflicts"}, member.name())) {
            add({.severity = Severity::warning,
                 .message = concat("the key ", quote(member.name()),
                                   R"( means nothing here, and is kept; values go under "material")")},
                {std::string{member.name()}});
        }
    }
    if (const Value& values = json->value["material"]; values && !is_struct(values)) {
        add({.message = R"("material" should be an object of values, in { })"}, {"material"});
    }
    for (const Member& member : json->value["material"].members()) {
        if (const std::optional<Diagnostic> problem = check_material_value(assets, member)) {
            add(*problem, {"material", std::string{member.name()}});
        }
    }
    return problems;
}

}  // namespace

std::vector<Diagnostic> check_asset_values(const AssetLibrary& assets, const fs::path& file) {
    std::vector<Diagnostic> problems;
    if (is_import_defaults(file) && stamp_of(file)) {
        problems = check_import_defaults(file);
    } else if (category_of(file) == AssetCategory::model) {
        std::ignore = read_model_settings(file, problems);
    } else if (category_of(file) == AssetCategory::texture) {
        std::ignore = read_texture_settings(file, problems);
    }
    return category_of(file) == AssetCategory::material ? check_material(assets, file) : problems;
}

}  // namespace tenon
