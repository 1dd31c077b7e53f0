#include "authoring/inspector/references.hpp"

#include "authoring/inspector/search_words.hpp"
#include "document/codec.hpp"

#include <tenon/text.hpp>

#include <algorithm>

namespace tenon {
namespace {

bool has_wanted_type(const HierarchyNode& node, const ValueSchema& type) {
    const Schema& schema = node.world().registry().schema();
    return type.name.empty() || std::ranges::any_of(node.components(), [&](const ComponentView& component) {
               return schema.is_a(component.type, type.name);
           });
}

std::string lacks_type(const Entity& entity, const ValueSchema& type) {
    return concat(quote(entity.name()), " has no ", spelled_out(type.name));
}

/// Returns an empty handle if the selection spans several scenes.
Scene scene_of_selection(const Selection& selection) {
    const Scene scene = selection.primary().scene();
    const bool shared = std::ranges::all_of(
        selection.keys(), [&](const EntityKey& key) { return key.scene == scene || !key.entity(); });
    return shared ? scene : Scene{};
}

std::string file_name(std::string_view path) {
    return std::string{path.substr(path.rfind('/') + 1)};
}

ReferenceTarget entity_target(const Scene& scene, const Value& reference, const ValueSchema& type) {
    const std::optional<Id> id = decode_entity_ref(reference);
    const Entity entity = id ? scene.find(*id) : Entity{};
    if (!entity) {
        const std::string_view known = reference[id ? "$entity" : "$name"].text();
        return {.title = concat("Missing: ", known),
                .problem = concat("the scene has no entity ", quote(known))};
    }
    return {.title = entity.name(),
            .problem = has_wanted_type(HierarchyNode{entity}, type) ? "" : lacks_type(entity, type),
            .entity = entity};
}

ReferenceTarget asset_target(const AssetIndex& index, const AssetRef& asset, const ValueSchema& type) {
    const Result<const AssetEntry*> entry = index.find(asset);
    if (!entry) {
        return {.title = concat("Missing: ", file_name(asset.path)), .problem = entry.error().message};
    }
    const std::string& path = (*entry)->path;
    const Result<> fitting = check_asset_fits(index, path, type);
    return {.title = file_name(path), .problem = fitting ? "" : fitting.error().message, .asset = path};
}

}  // namespace

ReferenceTarget target_of(Workspace& workspace, const Scene& scene, const Value& reference,
                          const ValueSchema& type) {
    if (type.kind == ValueKind::entity && reference.is_object()) {
        return entity_target(scene, reference, type);
    }
    const MeshRef mesh = decode_mesh(reference).value_or(MeshRef{});
    if (mesh.model) {
        return asset_target(workspace.assets().index(), mesh.model, type);
    }
    return {.title = mesh ? spelled_out(name_of(mesh.primitive)) : "None"};
}

Result<Value> entity_reference(Workspace& workspace, const Entity& target, const ValueSchema& type) {
    if (type.kind != ValueKind::entity || !target) {
        return fail(target ? concat("this takes a ", type_text(type), " file, not an entity")
                           : "the entity no longer exists");
    }
    if (target.scene() != scene_of_selection(workspace.inspected())) {
        return fail("a reference cannot point into another scene");
    }
    if (!has_wanted_type(HierarchyNode{target}, type)) {
        return fail(lacks_type(target, type));
    }
    const ResolvedEntity* stored = workspace.resolved(target);
    return encode_entity_ref(stored != nullptr
                                 ? chain_of(*stored, *workspace.open_scene_of(target.scene())->document())
                                 : spell_id(target.id()));
}

Result<> check_asset_fits(const AssetIndex& index, std::string_view path, const ValueSchema& type) {
    if (type.kind != ValueKind::asset && type.kind != ValueKind::mesh) {
        return fail("this takes an entity, not a file");
    }
    const AssetCategory wanted = type.kind == ValueKind::mesh ? AssetCategory::model : type.category;
    if (!index.types().accepts(index.category_at(path), wanted)) {
        return fail(concat(quote(file_name(path)), " is not an asset of type ", wanted.name()));
    }
    return {};
}

Result<Value> asset_reference(Workspace& workspace, std::string_view path, const ValueSchema& type) {
    return check_asset_fits(workspace.assets().index(), path, type)
        .and_then([&] { return workspace.assets().reference_to(path); })
        .transform([](const AssetRef& asset) { return encode(asset); });
}

std::vector<Entity> entity_candidates(Workspace& workspace, const ValueSchema& type,
                                      std::string_view search) {
    const HierarchyNode scene{scene_of_selection(workspace.inspected())};
    if (!scene || type.kind != ValueKind::entity) {
        return {};
    }
    const SearchWords words{search};
    std::vector<Entity> found;
    for (HierarchyNode node = scene.first_child(); node; node = node.next_below(scene)) {
        if (has_wanted_type(node, type) && words.all_in(node.name())) {
            found.push_back(node.entity());
        }
    }
    return found;
}

std::vector<std::string> asset_candidates(Workspace& workspace, const ValueSchema& type,
                                          std::string_view search) {
    const SearchWords words{search};
    std::vector<std::string> found;
    for (const auto& [path, entry] : workspace.assets().index().entries()) {
        if (words.all_in(path) && check_asset_fits(workspace.assets().index(), path, type)) {
            found.push_back(path);
        }
    }
    return found;
}

std::vector<Primitive> primitive_candidates(const ValueSchema& type, std::string_view search) {
    using enum Primitive;
    std::vector<Primitive> found{cube, sphere, plane, cylinder, cone, capsule};
    std::erase_if(found, [&, words = SearchWords{search}](Primitive shape) {
        return type.kind != ValueKind::mesh || !words.all_in(name_of(shape));
    });
    return found;
}

}  // namespace tenon
