#include "assets/types/asset_types.hpp"

#include "assets/types/data_file.hpp"
#include "base/assert.hpp"

#include <tenon/text.hpp>

#include <algorithm>

namespace tenon {
namespace {

struct BuiltInTypeLister final : Registrar {
    void add_data_type(const DataAssetType& type) override { found.push_back(AssetType::of(type)); }
    void add_asset_type(const FileAssetType& type) override { found.push_back(AssetType::of(type)); }

    std::vector<AssetType> found;
};

AssetType core_type(const AssetCategory& category, std::string icon, std::vector<std::string> extensions) {
    return {.category = category,
            .display_name = spelled_out(category.name()),
            .icon = std::move(icon),
            .extensions = std::move(extensions)};
}

}  // namespace

AssetType AssetType::of(const DataAssetType& type) {
    const std::string_view extension = data_extension_of(type.category);
    return {.category = type.category,
            .display_name = spelled_out(type.category.name()),
            .icon = "table-list",
            .extensions = extension == data_extension ? std::vector<std::string>{}
                                                      : std::vector{std::string{extension}},
            .id = type.id,
            .source_file = std::string{type.source_file},
            .source_line = type.source_line};
}

AssetType AssetType::of(const FileAssetType& type) {
    const AssetTypeOptions& options = type.options;
    const AssetCategory category =
        options.category.value_or(AssetCategory{AssetCategory::Origin::file_type, type.name});
    return {.category = category,
            .display_name =
                options.display_name.empty() ? spelled_out(category.name()) : options.display_name,
            .icon = options.icon.empty() ? "file" : options.icon,
            .extensions = {std::from_range, std::views::transform(options.extensions, lower_case)},
            .is_file_type = true,
            .is_self_contained = options.self_contained,
            .is_optional = options.optional,
            .is_always_exported = options.always_exported,
            .id = type.id,
            .source_file = std::string{type.source_file},
            .source_line = type.source_line};
}

AssetTypes::AssetTypes()
    : types_{core_type(AssetCategory::scene, "map", {".scene"}),
             core_type(AssetCategory::prefab, "cube", {".prefab"}),
             core_type(AssetCategory::model, "shapes", {".gltf", ".glb", ".obj", ".fbx", ".blend"}),
             core_type(AssetCategory::texture, "image",
                       {".png", ".jpg", ".jpeg", ".tga", ".webp", ".exr", ".hdr"}),
             core_type(AssetCategory::script, "file-code", {".lua"})} {}

const std::shared_ptr<const AssetTypes>& AssetTypes::built_in() {
    static const std::shared_ptr<const AssetTypes> table = [] {
        BuiltInTypeLister lister;
        for (const Registration* entry = Registration::latest; entry != nullptr; entry = entry->previous) {
            entry->run(lister);
        }
        auto types = std::make_shared<AssetTypes>();
        for (AssetType& type : std::views::reverse(lister.found)) {
            const Result<> added = types->add(std::move(type));
            TENON_ASSERT(added.has_value());
        }
        return types;
    }();
    return table;
}

Result<> AssetTypes::check_extension(const std::string& extension) const {
    if (extension.size() < 2 || extension.rfind('.') != 0 || extension.contains('/')) {
        return fail(
            concat(quote(extension), " is not a file extension; write it with one dot, as in '.map'"));
    }
    if (extension == data_extension || extension == ".meta") {
        return fail(
            concat("the extension ", extension, " is reserved for Tenon's own files; choose another"));
    }
    for (const AssetType& other : types_) {
        if (std::ranges::contains(other.extensions, extension)) {
            return fail(concat("the extension ", extension, " already belongs to the asset type ",
                               other.category.name(), "; choose another"));
        }
    }
    return {};
}

Result<> AssetTypes::add(AssetType type) {
    if (const auto taken = std::ranges::find(types_, type.category, &AssetType::category);
        taken != types_.end()) {
        return fail(concat("the name is already taken, at ", taken->source_file, ':', taken->source_line,
                           "; rename one of the two"));
    }
    if (type.is_file_type && type.extensions.empty()) {
        return fail(R"(it has no file extension; give it one, as in {.extensions = {".map"}})");
    }
    for (const std::string& extension : type.extensions) {
        if (Result<> free = check_extension(extension); !free) {
            return free;
        }
    }
    types_.push_back(std::move(type));
    return {};
}

const AssetType* AssetTypes::find(const AssetCategory& category) const {
    auto found = std::ranges::find(types_, category, &AssetType::category);
    if (found == types_.end()) {
        found = std::ranges::find_if(types_, [&](const AssetType& type) {
            return type.category.origin() == category.origin() &&
                   std::ranges::contains(type.former_names, category.name());
        });
    }
    return found != types_.end() ? &*found : nullptr;
}

const AssetType* AssetTypes::find(TypeKey key) const {
    const auto found = std::ranges::find(types_, key, [](const AssetType& type) { return type.id.key; });
    return found != types_.end() ? &*found : nullptr;
}

const AssetType* AssetTypes::find_file_type(const AssetCategory& category) const {
    const AssetType* type = find(category);
    return type != nullptr && type->is_file_type ? type : nullptr;
}

AssetCategory AssetTypes::category_of(const std::filesystem::path& file) const {
    const std::string extension = lower_case(file.extension().native());
    if (extension == ".json" && (file.stem() == "tenon" || file.stem() == "tenon-package")) {
        return AssetCategory::any;  // Even if an asset type uses this extension.
    }
    const auto found = std::ranges::find_if(
        types_, [&](const AssetType& type) { return std::ranges::contains(type.extensions, extension); });
    return found != types_.end() ? found->category : AssetCategory::any;
}

bool AssetTypes::accepts(const AssetCategory& asset, const AssetCategory& wanted) const {
    return is_of_category(asset, wanted) || (find(asset) != nullptr && find(asset) == find(wanted));
}

AssetCategory category_of(const std::filesystem::path& file) {
    return AssetTypes::built_in()->category_of(file);
}

bool is_of_category(const AssetCategory& asset, const AssetCategory& wanted) {
    return wanted == AssetCategory::any || asset == wanted ||
           (asset == AssetCategory::model && wanted == AssetCategory::prefab);
}

}  // namespace tenon
