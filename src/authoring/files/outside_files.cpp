#include "authoring/files/outside_files.hpp"

#include "assets/import/model_import.hpp"
#include "assets/loading/file_asset.hpp"
#include "document/codec.hpp"
#include "document/json/json.hpp"

namespace tenon {

namespace fs = std::filesystem;

Relocations outside_files_of(const AssetIndex& index, const fs::path& asset) {
    const AssetCategory category = index.types().category_of(asset);
    if (std::vector<Diagnostic> ignored_problems; category == AssetCategory::model) {
        return outside_files(plan_import(asset, index, ignored_problems));
    }
    const AssetType* type = index.types().find_file_type(category);
    const std::optional<FileAssetJob> job =
        type != nullptr && !type->is_self_contained ? plan_file_asset(index, asset) : std::nullopt;
    return job ? run_file_asset_job(*job).dependencies : Relocations{};
}

Result<bool> record_outside_files(AssetLibrary& assets, const fs::path& model, const Relocations& files) {
    const fs::path meta = meta_file_of(model);
    const Value recorded =
        stamp_of(meta) ? read_tenon_file(meta).value_or(ParsedJson{}).value["files"] : Value{};
    Value wanted = recorded;
    for (const auto& [name, file] : files) {
        if (!stamp_of(file) || !assets.index().relative(file)) {
            continue;
        }
        const Result<AssetRef> reference =
            full_path(model.parent_path() / name) == file ? AssetRef{} : assets.reference_to(file);
        if (!reference) {
            return std::unexpected{reference.error()};
        }
        wanted = with_member(wanted, name, *reference ? encode(*reference) : Value{});
    }
    wanted = wanted.members().empty() ? Value{} : wanted;
    if (wanted == recorded) {
        return false;
    }
    return assets.reference_to(model)
        .and_then([&](const AssetRef&) { return read_tenon_file(meta); })
        .and_then([&](const ParsedJson& json) {
            return write_file(meta,
                              to_json(with_member(json.value, "files", wanted, Shape::file), json.comments));
        })
        .transform([] { return true; });
}

}  // namespace tenon
