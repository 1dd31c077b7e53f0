#include "authoring/hierarchy/blueprints.hpp"

#include "assets/import_settings.hpp"
#include "document/codec.hpp"
#include "document/json/json.hpp"

#include <tenon/text.hpp>

namespace tenon {
namespace {

Blueprint blueprint(std::string shelf, std::string name, std::string icon, std::string fields) {
    const Value parsed = parse_json(std::move(fields), {}, Shape::entity).value().value;
    Value named = with_member(parsed, "name", Value::string(name), Shape::entity);
    return {.shelf = std::move(shelf),
            .name = std::move(name),
            .icon = std::move(icon),
            .fields = std::move(named)};
}

Blueprint primitive(Primitive shape, std::string icon, std::string_view collider,
                    std::string_view scale = {}) {
    return blueprint("Primitives", spelled_out(name_of(shape)), std::move(icon),
                     concat("{", scale, R"("components": {"MeshRenderer": {"mesh": ")", name_of(shape),
                            R"("}, "Collider": )", collider, "}}"));
}

std::vector<Blueprint> built_in_blueprints() {
    return {
        blueprint("", "Empty", "circle-dot", "{}"),
        blueprint("", "Camera", "video", R"({"components": {"Camera": {}}})"),
        primitive(Primitive::cube, "cube", R"({"shape": "box"})"),
        primitive(Primitive::sphere, "circle", R"({"shape": "sphere"})"),
        // Ten metres wide, so that it is ready to use as a floor.
        primitive(Primitive::plane, "square", R"({"shape": "mesh"})", R"("scale": [10, 1, 10], )"),
        primitive(Primitive::cylinder, "database", R"({"shape": "cylinder", "height": 1})"),
        primitive(Primitive::cone, "mountain", R"({"shape": "convex_hull"})"),
        primitive(Primitive::capsule, "capsules", R"({"shape": "capsule"})"),
        blueprint("Lights", "Directional Light", "sun",
                  R"({"rotation": [-50, 30, 0], "components": {"Light": {"type": "directional"}}})"),
        blueprint("Lights", "Point Light", "lightbulb",
                  R"({"components": {"Light": {"type": "point", "intensity": 4, "point_shadows": true}}})"),
        blueprint("Lights", "Spot Light", "tower-broadcast",
                  R"({"rotation": [-90, 0, 0], "components": {"Light": {"type": "spot", "intensity": 8}}})"),
        blueprint("Lights", "Environment", "cloud-sun", R"({"components": {"Environment": {}}})"),
    };
}

}  // namespace

std::vector<Blueprint> blueprints(const Schema& schema) {
    static constexpr std::array<std::string_view, 6> shelf_names{"Primitives", "Lights", "Entities",
                                                                 "Effects",    "Level",  "UI"};
    static constexpr std::array<std::string_view, 7> shelves{"",        "Primitives", "Level",   "Lights",
                                                             "Effects", "UI",         "Entities"};
    std::vector<Blueprint> all = built_in_blueprints();
    for (const auto& entry : schema.types()) {
        const std::string& name = entry.first;
        const TypeSchema& type = entry.second;
        const auto add = [&](const std::string& title, const std::string& icon, const Value& values,
                             std::string source) {
            const Value types = make_object({{name, values}});
            all.push_back({.shelf = std::string{shelf_names.at(std::to_underlying(type.shelf))},
                           .name = title,
                           .icon = icon.empty() ? "shapes" : icon,
                           .fields = make_object({{"name", Value::string(title)},
                                                  {type.is_kind ? "kind" : "components", types}},
                                                 Shape::entity),
                           .source = std::move(source)});
        };
        if (type.is_kind) {
            add(type.display_name, type.icon, Value::object(), name);
        }
        for (const PresetSchema& preset : type.presets) {
            add(preset.name, preset.icon, preset.values, concat(name, '.', preset.name));
        }
    }
    std::ranges::stable_sort(all, {},
                             [](const Blueprint& each) { return std::ranges::find(shelves, each.shelf); });
    return all;
}

bool is_placeable(const std::filesystem::path& asset) {
    const AssetCategory category = category_of(asset);
    return category == AssetCategory::prefab || category == AssetCategory::model;
}

Result<Value> fields_placing(AssetLibrary& assets, const std::filesystem::path& asset, Placing placing) {
    if (!is_placeable(asset)) {
        return fail("only a prefab or a model can be placed in a scene", asset);
    }
    return assets.reference_to(asset).and_then([&](const AssetRef& reference) -> Result<Value> {
        const Value name = Value::string(asset.stem().string());
        std::vector<Diagnostic> ignored_problems;
        if (category_of(asset) == AssetCategory::prefab || placing == Placing::as_prefab ||
            read_model_settings(assets.root() / asset, ignored_problems).needs_prefab()) {
            return assets.prefab(reference).transform([&](const std::shared_ptr<const Document>& prefab) {
                const StoredEntity* root = prefab->find(root_id);
                const Value& own = root != nullptr ? root->fields["name"] : absent_value;
                return make_object({{"name", own ? own : name}, {"prefab", encode(reference)}},
                                   Shape::entity);
            });
        }
        const Value renderer = make_object({{"mesh", encode(reference)}});
        return make_object(
            {{"name", name}, {"components", make_object({{"MeshRenderer", renderer}}, Shape::components)}},
            Shape::entity);
    });
}

}  // namespace tenon
