#include "authoring/assets/material_commands.hpp"

#include "assets/import_settings.hpp"
#include "authoring/assets/asset_blocks.hpp"
#include "authoring/assets/asset_values.hpp"
#include "authoring/assets/extract_materials.hpp"
#include "authoring/assets/inspected_materials.hpp"
#include "authoring/inspector/inspection.hpp"
#include "document/codec.hpp"

#include <tenon/text.hpp>

#include <set>

namespace tenon {
namespace {

Value encode_replacements(std::span<const MaterialReplacement> replacements) {
    std::vector<Value> items;
    for (const MaterialReplacement& each : replacements) {
        items.push_back(
            make_object({{"name", Value::string(each.name)}, {"material", encode(each.material)}}));
    }
    return Value::array(items);
}

}  // namespace

Result<> remove_unused_parameters(Workspace& workspace) {
    const AssetIndex& index = workspace.assets().index();
    const std::shared_ptr<const Shader> shader = inspected_shader(workspace);
    Transaction changes{"Remove Unused Parameters"};
    for (const std::string& material : shader ? inspected_assets(workspace) : std::vector<std::string>{}) {
        const Result<Transaction> change =
            parameter_change(index, material, unused_parameters(index, material, *shader), {});
        if (!change) {
            return std::unexpected{change.error()};
        }
        changes.absorb(*change);
    }
    return changes.documents().empty() ? Result<>{} : workspace.stage().write(std::move(changes));
}

Result<> extract_selected_materials(Workspace& workspace) {
    std::map<std::string, Value> lists;
    std::set<std::string> files;
    for (const std::string& asset : std::vector{workspace.inspected().assets()}) {
        if (category_of(asset) != AssetCategory::model) {
            continue;
        }
        const Result<std::vector<MaterialReplacement>> list =
            extract_materials(workspace.assets(), workspace.assets().root() / asset, workspace.log());
        if (workspace.log().succeeded(list)) {
            lists.emplace(asset, encode_replacements(*list));
            std::ranges::for_each(*list,
                                  [&](const MaterialReplacement& each) { files.insert(each.material.path); });
        }
    }
    if (!files.empty()) {
        workspace.log().info(concat(counted(lists.size(), "model now uses ", "models now use "),
                                    counted(files.size(), "material file: ", "material files, such as "),
                                    *files.begin()));
    }
    return set_asset_values(workspace, "Extract Materials",
                            child_path(AssetBlock{.category = AssetCategory::model}.path(), "materials"),
                            lists);
}

}  // namespace tenon
