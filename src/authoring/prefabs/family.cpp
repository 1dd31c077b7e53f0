#include "authoring/prefabs/family.hpp"

#include "document/codec.hpp"

#include <tenon/text.hpp>

#include <unordered_set>

namespace tenon {
namespace {

namespace fs = std::filesystem;

/// Returns the chain of prefab paths from the prefab of the instance `fields` down to `file`. The chain is
/// empty if that prefab does not contain `file`.
std::vector<std::string> way_to(const fs::path& file, const Value& fields, PrefabCatalog& catalog,
                                std::unordered_set<const Prefab*>& seen) {
    const Prefab* prefab =
        fields["prefab"] && catalog.measure(fields) ? &catalog.find(fields["prefab"]) : nullptr;
    if (prefab == nullptr || !prefab->document || !seen.insert(prefab).second) {
        return {};
    }
    if (prefab->document->place().empty() && prefab->document->file() == file) {
        return {prefab->path};
    }
    for (const auto& [id, entity] : prefab->document->entities()) {
        if (std::vector<std::string> way = way_to(file, entity.fields, catalog, seen); !way.empty()) {
            way.insert(way.begin(), prefab->path);
            return way;
        }
    }
    return {};
}

/// Returns null if the prefab cannot be read.
std::shared_ptr<const Document> base_of(const AssetRef& prefab, AssetLibrary& assets) {
    std::shared_ptr<const Document> base = assets.prefab(prefab).value_or(nullptr);
    for (int level = 0; level < max_prefab_depth && base && is_variant(*base); ++level) {
        const auto inner =
            assets.prefab(decode_asset(base->find(root_id)->fields["prefab"]).value_or(AssetRef{}));
        if (!inner) {
            break;
        }
        base = *inner;
    }
    return base;
}

}  // namespace

Result<> check_no_cycle(const fs::path& file, const Value& prefab, PrefabCatalog& catalog) {
    std::unordered_set<const Prefab*> seen;
    const std::vector<std::string> way = way_to(file, make_object({{"prefab", prefab}}), catalog, seen);
    if (way.empty()) {
        return {};
    }
    return fail(
        concat("a prefab cannot contain itself: ", way.back(), " contains ", join_text(way, " contains ")));
}

bool is_variant(const Document& prefab) {
    return prefab.find(root_id) != nullptr && prefab.find(root_id)->fields["prefab"];
}

std::vector<AssetRef> family_of(const AssetRef& prefab, AssetLibrary& assets) {
    const std::shared_ptr<const Document> base = base_of(prefab, assets);
    std::vector<AssetRef> family;
    for (const auto& [path, entry] : assets.index().entries()) {
        if (const AssetRef other{.path = path, .id = entry.id};
            base && (entry.category == AssetCategory::prefab || path == prefab.path) &&
            base_of(other, assets) == base) {
            family.push_back(other);
        }
    }
    return family;
}

Result<AssetRef> write_new_prefab(Document prefab, const fs::path& file, AssetLibrary& assets) {
    const std::optional<std::string> path = assets.index().relative(file);
    if (!path || path->starts_with('.') || path->contains("/.") ||
        category_of(file) != AssetCategory::prefab) {
        return fail("a prefab must be a .prefab file in a visible folder of the project", file);
    }
    if (stamp_of(file)) {
        return fail("a file of this name is already there; choose another name", file);
    }
    if (!prefab.id() || prefab.id() == root_id) {
        prefab.set_id(IdSource{}.next());
    }
    return write_file(file, prefab.text()).transform([&] {
        assets.refresh(file);
        return AssetRef{.path = *path, .id = prefab.id()};
    });
}

Result<AssetRef> create_variant(const AssetRef& base, const fs::path& file, AssetLibrary& assets) {
    return assets.prefab(base).and_then([&](const auto&) {
        Document variant{root_id};
        const Value root = make_object(
            {{"name", Value::string(file.stem().string())}, {"prefab", encode(base)}}, Shape::entity);
        variant.put(root_id, {.key = Value::string(spell_id(root_id)), .fields = root});
        return write_new_prefab(std::move(variant), file, assets);
    });
}

}  // namespace tenon
